//! One module for each download.

mod cases;
mod drill;
mod elevator;
mod hangman;
mod ladder;
mod matrix;
mod nim;
mod picture;
mod practice;
mod records;
mod rle;
mod rush;
mod scramble;
mod send;
mod words;

pub use cases::TestCasesPage;
pub use drill::DrillPage;
pub use elevator::ElevatorPage;
pub use hangman::HangmanPage;
pub use ladder::LadderPage;
pub use matrix::MatrixPage;
pub use nim::NimPage;
pub use picture::PicturePage;
pub use practice::PracticePage;
pub use records::RecordsPage;
pub use rle::RlePage;
pub use rush::RushPage;
pub use scramble::ScramblePage;
pub use send::SendPage;
pub use words::WordListsPage;
use yew::{Html, html};

use super::Link;

/// The page in a download, for [`App`](super::App), which has them all.
pub(super) fn by_download(name: &str, link: Link) -> Option<Html> {
    Some(match name {
        "hangman" => html! { <HangmanPage ..link /> },
        "practice" => html! { <PracticePage ..link /> },
        "records" => html! { <RecordsPage ..link /> },
        "scramble" => html! { <ScramblePage ..link /> },
        "send" => html! { <SendPage ..link /> },
        "words" => html! { <WordListsPage ..link /> },
        "nim" => html! { <NimPage ..link /> },
        "ladder" => html! { <LadderPage ..link /> },
        "rush" => html! { <RushPage ..link /> },
        "elevator" => html! { <ElevatorPage ..link /> },
        "rle" => html! { <RlePage ..link /> },
        "matrix" => html! { <MatrixPage ..link /> },
        "cases" => html! { <TestCasesPage ..link /> },
        "picture" => html! { <PicturePage ..link /> },
        "drill" => html! { <DrillPage ..link /> },
        _ => return None,
    })
}

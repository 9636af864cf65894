//! One module for each route.

mod elevator;
mod hangman;
mod matrix;
mod nim;
mod records;
mod rle;
mod scramble;
mod words;

pub use elevator::ElevatorPage;
pub use hangman::HangmanPage;
pub use matrix::MatrixPage;
pub use nim::NimPage;
pub use records::RecordsPage;
pub use rle::RlePage;
pub use scramble::ScramblePage;
pub use words::WordListsPage;
use yew::{Html, html};

use super::Link;

/// The page that a link leads to, for [`App`](super::App), which has them all.
pub(super) fn by_route(link: Link) -> Option<Html> {
    Some(match link.route.as_str() {
        "hangman" => html! { <HangmanPage ..link /> },
        "hangman/scores" => html! { <RecordsPage ..link /> },
        "scramble" => html! { <ScramblePage ..link /> },
        "words" => html! { <WordListsPage ..link /> },
        "nim" => html! { <NimPage ..link /> },
        "elevator" => html! { <ElevatorPage ..link /> },
        "rle" => html! { <RlePage ..link /> },
        "matrix" => html! { <MatrixPage ..link /> },
        _ => return None,
    })
}

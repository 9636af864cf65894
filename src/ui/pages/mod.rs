//! One module for each page.

mod cases;
mod drill;
mod elevator;
mod hangman;
mod home;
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
pub(super) use home::{HomePage, not_found};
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

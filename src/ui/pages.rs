//! Each page's component, under the name that it was released with.

pub use super::{
    elevator::{ride::ElevatorPage, rush::RushPage},
    hangman::{play::HangmanPage, records::RecordsPage, send::SendPage},
    lists::{editor::WordListsPage, run::RunPage as PracticePage},
    marking::{by_hand::ByHandPage as DrillPage, cases::TestCasesPage},
    matrix::MatrixPage,
    nim::{ladder::LadderPage, play::NimPage},
    rle::{picture::PicturePage, text::RlePage},
    scramble::play::ScramblePage,
};

//! The routes, what a link tells a page, and each page's state. [`page`] says how a state works.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod answer;
pub mod assignment;
pub mod by_hand;
pub mod cases;
pub mod class;
pub mod data;
pub mod elevator;
pub mod guessing;
pub mod hangman;
pub mod home;
pub mod input;
pub mod levels;
mod link;
pub mod linked_lesson;
pub mod lists;
pub mod matrix;
pub mod navigation;
pub mod nim;
pub mod page;
pub mod parameters;
mod report;
pub mod rle;
pub mod scramble;
pub mod store;
#[cfg(test)]
mod tests;
pub mod tiles;
mod values;
pub mod workbook;

pub use link::{Link, fits_in_link};
pub use report::{Report, copy_outcome};
pub use values::{Number, Word};

/// A file's name and bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opened {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A file's name and text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OpenedText {
    pub name: String,
    pub text: String,
}

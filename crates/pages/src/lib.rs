//! Each page's state, what a link tells it, and what it stores. Nothing here knows of a browser.
//!
//! A state is a [`PageState`]: it takes an action, and returns [`Effect`]s. A [`runner::Runner`] carries those out.
//!
//! ```
//! let link = pages::Link::parse("/nim/ladder?level=2");
//! assert_eq!(link.route().title(), "Nim ladder");
//! ```

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod answer;
pub mod assignment;
pub mod cases;
pub mod class;
pub mod daily;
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
pub mod notices;
mod page;
pub mod parameters;
pub mod practice;
pub mod preferences;
mod report;
pub mod rle;
pub mod runner;
pub mod scramble;
pub mod store;
#[cfg(test)]
mod tests;
pub mod tiles;
mod values;
pub mod visit;
pub mod workbook;

pub use link::{Link, fits_in_link};
pub use page::{AFTER_PAINT_MS, Effect, Effects, Fixed, PageState, World, store_then};
pub use report::{Report, copy_outcome};
pub use values::{Keyword, Number};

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

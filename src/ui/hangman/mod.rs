//! Hangman's pages.

pub mod board;
pub mod play;
pub mod records;
pub mod rounds;
pub mod send;

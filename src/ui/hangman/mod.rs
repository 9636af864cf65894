//! Hangman's pages.

pub mod alone;
pub mod board;
pub mod play;
mod podium;
pub mod records;
pub mod rounds;
pub mod send;

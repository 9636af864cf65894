//! The rules of the six programs, and the words that two of them share. Chance and the time are passed in.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod dice;
pub mod elevator;
pub mod hangman;
pub mod list_run;
pub mod matrix;
pub mod nim;
pub mod rle;
pub mod scramble;
pub mod stars;
pub mod streak;
pub mod transcript;
pub mod words;

pub use dice::{Dice, pick, roll};

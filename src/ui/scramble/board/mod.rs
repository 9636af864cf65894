//! What the dictionary's scramble and a run through a list share.

mod board;
mod puzzle;
mod speech;

pub use puzzle::{Input, PuzzleInHand};
pub use speech::{judgement, new_word, worth};

//! Word scramble: the shuffle, one puzzle, and a player's run of puzzles.

pub mod daily;
pub mod explain;
mod progress;
mod puzzle;
pub mod shuffle;

pub use progress::{Filter, Progress, Score, Source};
pub use puzzle::{Ending, GuessError, Help, Move, Puzzle, Verdict};

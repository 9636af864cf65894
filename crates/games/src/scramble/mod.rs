//! Word scramble.
//!
//! A [`Puzzle`] is one word, and a [`Judge`] plays it. A [`ScrambleGame`] deals puzzles from the dictionary, and keeps
//! the score. A [`Day`] is one date's five words.

mod daily;
mod game;
mod judge;
mod progress;
mod puzzle;
mod rack;
pub mod shuffle;

pub use daily::Day;
pub use game::{Action, Event, ScrambleGame};
pub use judge::{Judge, Play, Ruling};
pub use progress::{Progress, Score};
pub use puzzle::{Ending, GuessError, Help, Move, Puzzle, Verdict};
pub use rack::Rack;

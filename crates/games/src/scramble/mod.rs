//! Word scramble: the shuffle, one puzzle, and a player's run of puzzles.

pub mod daily;
mod progress;
mod puzzle;
mod rack;
mod session;
pub mod shuffle;

pub use progress::{Filter, Progress, Score, Source};
pub use puzzle::{Ending, GuessError, Help, Move, Puzzle, Verdict};
pub use rack::Rack;
pub use session::{Action, Event, Guess, Session};

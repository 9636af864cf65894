//! Nim and its variants: one game, the perfect strategy, and the console that runs a series of games.

mod console;
pub mod explain;
mod game;
mod rules;
pub mod strategy;
pub mod teaching;

pub use console::{Console, Question, Refusal, Stored, Tally};
pub use game::{Game, Move, MoveError, Seat};
pub use rules::{MAX_PILES, MAX_STONES, Opponent, Options, PileError, Rules, read_limit, read_piles};

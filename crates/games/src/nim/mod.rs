//! Nim and its variants: one game, the perfect strategy, a series of games, and a ladder of levels.

mod console;
mod game;
pub mod ladder;
mod read;
mod rules;
mod saved;
pub mod script;
mod series;
pub mod strategy;
mod tally;

pub use console::Console;
pub use game::{Game, Move, MoveError};
pub use read::read_answer;
pub use rules::{MAX_PILES, MAX_STONES, Opponent, Options, PileError, Rules, Seat, read_limit, read_piles};
pub use saved::SavedSeries;
pub use series::{Action, Event, Question, Refusal, Series};
pub use tally::Tally;

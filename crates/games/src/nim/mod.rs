//! Nim and its variants: one game, the perfect strategy, a series of games, and a ladder of levels.

mod console;
mod game;
pub mod ladder;
mod read;
mod rules;
pub mod script;
mod session;
mod stored;
pub mod strategy;
mod tally;

pub use console::Console;
pub use game::{Game, Move, MoveError};
pub use read::read_answer;
pub use rules::{MAX_PILES, MAX_STONES, Opponent, Options, PileError, Rules, Seat, read_limit, read_piles};
pub use session::{Action, Event, Question, Refusal, Session};
pub use stored::Stored;
pub use tally::Tally;

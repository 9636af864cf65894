//! Hangman, or "You Will Be Hang".
//!
//! A [`Puzzle`] is one word. A [`Match`] is laps of them between two to four players, and a [`Referee`] runs one,
//! taking the computer's turns. [`Alone`] deals words from the dictionary to one player.

mod alone;
pub mod computer;
mod game;
mod puzzle;
mod record;
mod referee;
mod round;
mod secret;
mod setup;
mod standings;

pub use alone::{Alone, DealtWord};
pub use game::{Match, MatchError, OpenRound, Phase, read_length, turn};
pub use puzzle::{GuessError, Move, Puzzle, USUAL_LIVES};
pub use record::{Id, Record, leaders, totals};
pub use referee::{Action, Event, Referee, Refusal, Spelling};
pub use round::{Clue, Guess, Outcome, Round, Side};
pub use secret::{Secret, SecretError};
pub use setup::{Computer, Drawing, MAX_PLAYERS, MIN_PLAYERS, PHRASES, Phrase, Players, Setup, SetupError, Skill};
pub use standings::{Rate, Standing, Standings};

//! "You Will Be Hang": rounds, matches, the computer's play, and the lifetime records.

pub mod alone;
pub mod computer;
pub mod game;
mod record;
mod round;
mod secret;
mod session;
mod setup;
pub mod standings;

pub use game::{Live, Match, MatchError, Phase, read_guess, read_length, turn};
pub use record::{Id, Record, leaders, totals};
pub use round::{Clue, Guess, Outcome, Round, Side};
pub use secret::{Secret, SecretError};
pub use session::{Action, Event, Refusal, Session, Spelling};
pub use setup::{
    Computer, Drawing, MAX_PLAYERS, MIN_PLAYERS, PHRASES, Phrase, Players, SNOWMAN_PHRASE, Setup, SetupError, Skill,
};

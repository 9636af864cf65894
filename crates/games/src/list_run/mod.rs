//! A run through an own list, in scramble or in hangman: each word once, and then those that were missed.

mod hand;
pub mod homework;
pub mod reply;
mod report;
mod run;
mod session;

pub use hand::{Game, Hand, Play};
pub use report::{Line, Report};
pub use run::{Run, Summary};
pub use session::{Action, Event, Refusal, Session};

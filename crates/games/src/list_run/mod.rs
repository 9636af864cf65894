//! A run through a user's own list, in scramble or in hangman: each word once, and then those that were missed.
//!
//! A [`ListRun`] plays it, and its [`RunProgress`] is what is saved. A [`reply`] carries the result to a teacher.

mod dealt;
pub mod homework;
mod owner;
mod progress;
pub mod register;
pub mod reply;
mod report;
mod run;

pub use dealt::{AnyPuzzle, DealtWord, Game};
pub use owner::Owner;
pub use progress::{RunProgress, Summary};
pub use report::{Line, Report};
pub use run::{Action, Event, ListRun};

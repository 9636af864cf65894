//! Marks a student's own program, by looking for the expected values in what it printed.
//!
//! | Step | Files |
//! |---|---|
//! | A [`Run`] is cleared of stack traces and of the echoed input | `run`, `crash`, `printout` |
//! | Its program's [`Marker`] says what is there, as a `Finding` | `case`, `finding`, `wording`, and its folder |
//! | All of a student's findings, and the user's choices, give each case its [`Mark`] | `pack` |
//! | Many students' results make a class | `results_file`, `class` |
//!
//! A program's folder also has its test cases, and a catalogue of `mistakes` as small wrong programs.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod by_hand;
mod case;
mod checklist;
pub mod class;
mod crash;
pub mod elevator;
pub mod excerpt;
pub mod finding;
pub mod hangman;
mod mark;
pub mod matrix;
pub mod nim;
pub mod pack;
pub mod printout;
pub mod results_file;
pub mod rle;
mod run;
pub mod scramble;
#[cfg(test)]
mod tests;
mod wording;

pub use case::{Case, GoFirst, Marker, Variant};
use mark::{Flawed, telling_apart};
pub use mark::{Mark, Mistake, Outcome, Settled};
pub use run::{Ending, Run};

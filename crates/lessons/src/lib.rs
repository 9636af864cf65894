//! What a student reads about each of the six programs.
//!
//! - An [`Assignment`] has the specification, the flowchart and a sample run.
//! - A [`Lesson`] is "How it works": the [`Trace`] of one input through a [`Chart`], which a [`Player`] steps through.
//! - A [`TraceTable`] is one loop of a trace, for a student to fill in.
//!
//! ```
//! use games::rle::Scheme;
//! use lessons::{Lesson, Player, PlayerAction};
//!
//! let lesson = Lesson::rle("AAB", Scheme::default(), false);
//! let mut player = Player::new(lesson.trace, 0);
//! player.act(PlayerAction::Next);
//! assert_eq!(player.step().unwrap().sentence, "A run of A begins.");
//! ```

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod assignment;
mod chart;
mod elevator;
mod hangman;
mod lesson;
mod matrix;
mod nim;
mod nim_advice;
mod player;
mod rle;
mod scramble;
#[cfg(test)]
mod tests;
mod trace;
mod trace_table;
mod trace_tasks;

pub use assignment::handout::{Assignment, ConsoleText};
pub use chart::{
    drawing::{Drawing, DrawnArrow, DrawnBox, Label},
    outline::Chart,
};
pub use lesson::Lesson;
pub use nim_advice::{nim_hint, nim_review};
pub use player::{Player, PlayerAction};
pub use trace::{MAX_STEPS, Picture, Step, Trace};
pub use trace_table::{TraceCell, TraceTable};

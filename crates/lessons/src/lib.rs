//! What a student reads about each of the six programs.
//!
//! - An [`Assignment`] has the specification, the flowchart and a sample run.
//! - A [`ModelAnswer`] is the finished program in one [`Language`].
//! - A [`Lesson`] is "How it works": the [`Trace`] of one input through a [`Chart`], which a [`Player`] steps through.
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
mod colours;
mod elevator;
mod hangman;
mod lesson;
mod listing;
mod matrix;
mod nim;
mod nim_advice;
mod player;
mod project;
mod rle;
mod scramble;
#[cfg(test)]
mod tests;
mod trace;

pub use assignment::handout::{Assignment, ConsoleText};
pub use chart::{
    drawing::{Drawing, DrawnArrow, DrawnBox, Label},
    outline::Chart,
};
pub use colours::{TokenKind, coloured};
pub use lesson::Lesson;
pub use listing::{Language, Line};
pub use nim_advice::{nim_hint, nim_review};
pub use player::{Player, PlayerAction};
pub use project::{ModelAnswer, SourceFile};
pub use trace::{MAX_STEPS, Picture, Step, Trace};

//! What a student reads: each assignment, the outline of its algorithm, and the trace of a run through that.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod assignment;
pub mod colours;
pub mod elevator;
pub mod hangman;
pub mod lesson;
pub mod listing;
pub mod matrix;
pub mod nim;
pub mod project;
pub mod rle;
pub mod scramble;
pub mod trace;

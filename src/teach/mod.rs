//! "How it works": the outline of each algorithm, and the trace of a run through it.

pub mod elevator;
pub mod hangman;
pub mod lesson;
pub mod listing;
pub mod matrix;
pub mod nim;
pub mod rle;
pub mod scramble;
pub mod trace;

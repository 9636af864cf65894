//! Reads word lists and matrices from what people type, paste or open: CSV, a numbered list, Anki's export, a Java
//! array, a LaTeX table and more.
//!
//! Each reader guesses how its text is laid out, and reports its guesses as `Choices`. To correct a guess, read the
//! text again with that choice made.
//!
//! ```
//! use readers::{matrix, words};
//!
//! let list = "1. chat - cat\n2. chien - dog";
//! let mut choices = words::Choices::default();
//! assert_eq!(words::read_with(list, &choices).reading.entries[0].hint, "cat");
//! choices.choose(words::Choice::Word(words::WordColumn::At(1)));
//! assert_eq!(words::read_with(list, &choices).reading.entries[0].hint, "chat");
//!
//! assert_eq!(matrix::read("int[][] m = {{1, -2}, {3, 4}};").unwrap().matrix.cell((0, 1)), "-2");
//! ```

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod line_counter;
pub mod matrix;
pub mod words;

//! Reads a matrix of integers from a grid of numbers, a table, LaTeX or source code.
//!
//! [`read_with`] cleans the text, recognises its `form`, and hands it to that form's parser: `lines`, `table`, `latex`
//! or `code`. The parser gives the cells to a `Builder`, and records whatever it leaves out as an [`Omission`].

mod brackets;
mod builder;
mod cell;
mod choices;
mod cleaning;
mod code;
mod error;
mod fast_path;
mod form;
mod generate;
mod grid;
mod groups;
mod headings;
mod latex;
mod lines;
mod omissions;
mod outcome;
mod r;
mod reader;
mod row;
mod table;
mod titles;

pub use choices::{Choices, Commas};
pub use error::ReadError;
pub use generate::{random, sequence, zeros};
pub use omissions::Omission;
pub use outcome::{Outcome, Reading};
pub use reader::{read, read_with};

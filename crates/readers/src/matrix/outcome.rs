//! The result of reading a matrix.

use games::matrix::Matrix;

use super::{choices::Choices, error::ReadError, omissions::Omission};

/// A matrix, and how its text was understood.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub matrix: Matrix,
    /// The form of the text, such as "tab-separated", and then what was skipped.
    pub notes: Vec<&'static str>,
}

impl Reading {
    pub(super) fn new(matrix: Matrix, form: &'static str) -> Self {
        Self { notes: vec![if matrix.columns() == 1 { "one column" } else { form }], matrix }
    }

    /// Such as "3 × 3, tab-separated, title skipped".
    pub fn summary(&self) -> String {
        format!("{}, {}", self.matrix.size(), self.notes.join(", "))
    }
}

/// A [`Reading`] or a [`ReadError`], with all that the page shows about how it came about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    pub result: Result<Reading, ReadError>,
    /// The choices that apply to the text, as they were made or guessed. A refused text has them too.
    pub choices: Choices,
    /// What was left out. Every digit of the text is in the matrix, or in one of these.
    pub omissions: Vec<Omission>,
}

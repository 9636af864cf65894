//! Why a text gives no matrix.

use games::matrix::MAX_CELLS;
use text::{counted, grouped, quoted};

/// Why some text is not a matrix. Rows and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("There are no numbers yet. Type one row on each line.")]
    Empty,
    #[error("Row {row}, column {column}: {} is not a whole number.", quoted(text))]
    NotAnInteger { row: usize, column: usize, text: String },
    #[error("Row {row}, column {column} is empty.")]
    EmptyCell { row: usize, column: usize },
    #[error("Row {row} has {}, but row 1 has {expected}.", counted(*found, "number"))]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("The text was cut short: “...” stands for numbers that were left out. Print the whole matrix.")]
    CutShort,
    #[error("The brackets do not pair up. One is missing, or the text was cut short.")]
    Unbalanced,
    #[error("There is more than one matrix here, or one with more than two dimensions.")]
    SeveralMatrices,
    #[error("{} stands outside the brackets of any row, and may change the matrix.", quoted(.0))]
    Stray(String),
    #[error("A matrix can have at most {} cells.", grouped(MAX_CELLS))]
    TooManyCells,
    #[error("The text is larger than the limit of 64 MiB.")]
    TooLarge,
    #[error("{} is code that computes a matrix. Run it, and paste the numbers that it prints.", quoted(.0))]
    Computed(String),
    #[error("The numbers are in one list, and {} does not say how many go in a row. Write it as a number.", quoted(.0))]
    UnknownSize(String),
    #[error("{} does not fit the list of {}.", quoted(size), counted(*found, "number"))]
    WrongSize { size: String, found: usize },
    #[error("The matrix was wrapped into blocks of columns, at {}. Print it wider, or save it as CSV.", quoted(.0))]
    Wrapped(String),
}

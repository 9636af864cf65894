//! The one reader for typed text, pastes and files.
//!
//! It drops the titles, cuts what is left into rows by its form, and then reads each row's cells.

use std::{borrow::Cow, rc::Rc};

use super::{
    MAX_CELLS, MAX_TEXT_BYTES, Matrix, brackets,
    cells::{Cells, Separator},
    lines, titles,
};
use crate::games::{
    number::{counted, grouped},
    text::quoted,
};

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
}

/// A matrix, and how its text was understood.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub matrix: Matrix,
    pub notes: Vec<&'static str>,
}

impl Reading {
    /// Such as "3 × 3, tab-separated, title skipped".
    pub fn summary(&self) -> String {
        format!("{}, {}", self.matrix.size(), self.notes.join(", "))
    }
}

/// What was noticed along the way, each thing once.
#[derive(Default)]
pub(super) struct Notes(Vec<&'static str>);

impl Notes {
    pub fn add(&mut self, note: &'static str) {
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }
}

/// Reads a matrix in any of the forms that docs/matrix.md lists.
///
/// ```
/// let reading = chalkbox::games::matrix::read("int[][] m = {{1, -2}, {3, 4}};").unwrap();
/// assert_eq!(reading.matrix.cell((0, 1)), "-2");
/// ```
///
/// # Errors
/// When the text is past a limit, or is not a rectangle of integers.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = with_plain_line_ends(text.trim_start_matches('\u{feff}'));
    let mut notes = Notes::default();
    let (header, body) = titles::skip(&text, &mut notes);
    let is_code = brackets::is_bracketed(body);
    let body = if is_code { brackets::simplified(body, &mut notes) } else { body.into() };
    let rows = if is_code { brackets::rows(&body, &mut notes)? } else { lines::rows(&body, header, &mut notes) };
    if rows.len() > MAX_CELLS {
        return Err(ReadError::TooManyCells);
    }

    let mut cells = Cells::new(&body, is_code);
    let mut columns = 0;
    for (index, row) in rows.iter().enumerate() {
        let found = cells.read_row(row, index + 1)?;
        if index == 0 {
            columns = found;
        } else if found == 0 && !is_code {
            // Only a second title leaves a line with nothing in it.
            return Err(ReadError::SeveralMatrices);
        } else if found != columns {
            return Err(ReadError::Ragged { row: index + 1, found, expected: columns });
        }
        if columns.saturating_mul(rows.len()) > MAX_CELLS && index > 0 {
            return Err(ReadError::TooManyCells);
        }
    }
    if columns == 0 {
        return Err(ReadError::Empty);
    }
    if is_code
        && rows.len() == 1
        && let Some(expected) = brackets::declared_columns(&body).or_else(|| brackets::declared_columns(header?))
        && expected < columns
    {
        if columns % expected > 0 {
            return Err(ReadError::Ragged { row: columns / expected + 1, found: columns % expected, expected });
        }
        notes.add("cut into rows as declared");
        columns = expected;
    }
    let form = if columns == 1 { "one column" } else { Separator::of(rows[0], is_code).name() };
    let (cells, text) = cells.finish();
    Ok(Reading { matrix: Matrix { columns, cells, text: Rc::new(text) }, notes: [&[form], &notes.0[..]].concat() })
}

/// Old Mac programs end lines with `\r` alone. A `\r` before a `\n` is trimmed with the rest of a line's padding.
fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    let first_end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r');
    match first_end.map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', next, ..]) if *next != b'\n' => text.replace('\r', "\n").into(),
        _ => text.into(),
    }
}

//! Turning and reflecting a matrix of integers.

mod brackets;
mod cells;
mod check;
pub mod explain;
mod lines;
mod read;
pub mod session;
mod titles;
mod transform;
mod write;

use std::rc::Rc;

pub use check::{Mistake, check};
pub use read::{ReadError, Reading, read};
pub use transform::Operation;
pub use write::Format;

use super::{Dice, number::plain_integer, roll};

pub const MAX_CELLS: usize = 4_000_000;
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// The matrix of the classic exercise.
pub const EXAMPLE: &str = "11 22 33\n44 55 66\n77 88 99";

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

/// Where a cell's digits lie in its matrix's text.
#[derive(Debug, Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

/// A rectangle of at least one integer. The integers stay text, so any length comes through digit for digit.
#[derive(Debug, Clone)]
pub struct Matrix {
    columns: usize,
    cells: Vec<Span>,
    text: Rc<String>,
}

impl Matrix {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The integer at a place, which is empty outside the matrix.
    pub fn cell(&self, (row, column): Place) -> &str {
        let is_inside = row < self.rows() && column < self.columns;
        if is_inside { self.digits(self.cells[row * self.columns + column]) } else { "" }
    }

    /// The matrix with one cell changed. There is none if `typed` is not an integer, or the place is outside.
    pub fn with_cell(&self, (row, column): Place, typed: &str) -> Option<Self> {
        let integer = plain_integer(typed.trim()).filter(|_| row < self.rows() && column < self.columns)?;
        let (text, mut cells) = ([&self.text, integer.as_str()].concat(), self.cells.clone());
        cells[row * self.columns + column] = Span { start: self.text.len() as u32, end: text.len() as u32 };
        Some(Self { columns: self.columns, cells, text: Rc::new(text) })
    }

    /// "2 × 3".
    pub fn size(&self) -> String {
        format!("{} × {}", self.rows(), self.columns)
    }

    fn digits(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    fn values(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|&span| self.digits(span))
    }

    /// The first place at which two matrices of the same size hold different numbers.
    fn first_difference(&self, other: &Self) -> Option<Place> {
        let index = self.values().zip(other.values()).position(|(left, right)| canonical(left) != canonical(right))?;
        Some((index / self.columns, index % self.columns))
    }
}

impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        (self.rows(), self.columns) == (other.rows(), other.columns) && self.first_difference(other).is_none()
    }
}

impl Eq for Matrix {}

/// An integer's sign and digits, without leading zeros.
fn canonical(integer: &str) -> (&str, &str) {
    match integer.trim_start_matches(['-', '0']) {
        "" => ("", "0"),
        digits => (if integer.starts_with('-') { "-" } else { "" }, digits),
    }
}

/// The text of a matrix of 1, 2, 3…
///
/// # Errors
/// When it would have too many cells.
pub fn sequence(size: Place) -> Result<String, ReadError> {
    fill(size, &mut |index| index + 1)
}

/// The text of a matrix of random numbers below 100.
///
/// # Errors
/// When it would have too many cells.
pub fn random(size: Place, dice: &mut Dice) -> Result<String, ReadError> {
    fill(size, &mut |_| roll(dice, 100))
}

/// The text of a matrix of zeros.
///
/// # Errors
/// When it would have too many cells.
pub fn zeros(size: Place) -> Result<String, ReadError> {
    fill(size, &mut |_| 0)
}

fn fill((rows, columns): Place, value: &mut dyn FnMut(usize) -> usize) -> Result<String, ReadError> {
    if rows.saturating_mul(columns) > MAX_CELLS {
        return Err(ReadError::TooManyCells);
    }
    let mut text = String::new();
    for index in 0..rows * columns {
        if index > 0 {
            text.push(if index % columns == 0 { '\n' } else { '\t' });
        }
        text += &value(index).to_string();
    }
    Ok(text)
}

//! The matrix itself.

use std::rc::Rc;

use itertools::Itertools;
use text::number::plain_integer;

pub const MAX_CELLS: usize = 4_000_000;

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

/// Where a cell's digits lie in its matrix's text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Adds `integer` to a matrix's text, and tells where it lies.
    pub fn appended(text: &mut String, integer: &str) -> Self {
        let start = text.len() as u32;
        text.push_str(integer);
        Self { start, end: text.len() as u32 }
    }
}

/// A rectangle of at least one integer. The integers stay text, so any length comes through digit for digit.
#[derive(Debug, Clone)]
pub struct Matrix {
    pub(super) columns: usize,
    pub(super) cells: Vec<Span>,
    pub(super) text: Rc<String>,
}

impl Matrix {
    /// Asks `integer` for the digits of each cell. Returns `None` if there would be no cells, or too many.
    pub fn from_fn<T: AsRef<str>>((rows, columns): Place, mut integer: impl FnMut(Place) -> T) -> Option<Self> {
        if rows.checked_mul(columns)? > MAX_CELLS {
            return None;
        }
        let mut text = String::new();
        let places = (0..rows).cartesian_product(0..columns);
        let cells = places.map(|place| Span::appended(&mut text, integer(place).as_ref())).collect();
        Self::from_spans(text, cells, columns)
    }

    /// For a reader that has found the integers in `text`, row after row, and need not copy them. Returns `None` unless
    /// they fill whole rows.
    pub fn from_spans(text: String, cells: Vec<Span>, columns: usize) -> Option<Self> {
        let is_rectangle = !cells.is_empty() && cells.len().is_multiple_of(columns);
        is_rectangle.then(|| Self { columns, cells, text: Rc::new(text) })
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The rows and the columns.
    pub fn shape(&self) -> Place {
        (self.rows(), self.columns)
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// The integer at a place, which is empty outside the matrix.
    pub fn cell(&self, (row, column): Place) -> &str {
        let is_inside = row < self.rows() && column < self.columns;
        if is_inside { self.digits(self.cells[row * self.columns + column]) } else { "" }
    }

    /// The matrix with one cell changed. Returns `None` if `typed` is not an integer, or the place is outside.
    pub fn with_cell(&self, (row, column): Place, typed: &str) -> Option<Self> {
        let integer = plain_integer(typed.trim()).filter(|_| row < self.rows() && column < self.columns)?;
        let mut text = self.text.to_string();
        let mut cells = self.cells.clone();
        cells[row * self.columns + column] = Span::appended(&mut text, &integer);
        Some(Self { columns: self.columns, cells, text: Rc::new(text) })
    }

    /// The matrix with `block` laid over it from a place. It grows to hold the block, and other new cells are 0.
    /// Returns `None` if it would have too many cells.
    pub fn with_block(&self, (top, left): Place, block: &Self) -> Option<Self> {
        let rows = self.rows().max(top.checked_add(block.rows())?);
        let columns = self.columns.max(left.checked_add(block.columns)?);
        Self::from_fn((rows, columns), |(row, column)| {
            let pasted = row.checked_sub(top).zip(column.checked_sub(left)).map_or("", |place| block.cell(place));
            [pasted, self.cell((row, column))].into_iter().find(|cell| !cell.is_empty()).unwrap_or("0")
        })
    }

    /// How many characters the longest integer has.
    pub fn widest(&self) -> usize {
        self.cells.iter().map(|span| (span.end - span.start) as usize).max().unwrap_or(0)
    }

    /// "2 × 3".
    pub fn size(&self) -> String {
        format!("{} × {}", self.rows(), self.columns)
    }

    fn digits(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|&span| self.digits(span))
    }

    /// The first place at which two matrices of the same size hold different numbers.
    pub fn first_difference(&self, other: &Self) -> Option<Place> {
        let index = self.values().zip(other.values()).position(|(left, right)| canonical(left) != canonical(right))?;
        Some((index / self.columns, index % self.columns))
    }
}

impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        self.shape() == other.shape() && self.first_difference(other).is_none()
    }
}

impl Eq for Matrix {}

/// An integer's sign and digits, without leading zeros.
pub fn canonical(integer: &str) -> (&str, &str) {
    match integer.trim_start_matches(['-', '0']) {
        "" => ("", "0"),
        digits => (if integer.starts_with('-') { "-" } else { "" }, digits),
    }
}

//! Gathers cells into a matrix, and refuses any that do not make a rectangle of integers.

use games::matrix::{MAX_CELLS, Matrix, Span};

use super::{cell, error::ReadError, outcome::Reading};

#[derive(Default)]
pub(super) struct Builder {
    text: String,
    cells: Vec<Span>,
    rows: usize,
    columns: usize,
}

impl Builder {
    pub fn add_row<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) -> Result<(), ReadError> {
        let row = self.rows + 1;
        let before = self.cells.len();
        for (column, text) in (1..).zip(cells) {
            let integer = cell::integer(text).ok_or_else(|| match cell::unquoted(text) {
                "" => ReadError::EmptyCell { row, column },
                bare if cell::is_ellipsis(bare) => ReadError::CutShort,
                _ => ReadError::NotAnInteger { row, column, text: text.into() },
            })?;
            if self.cells.len() == MAX_CELLS {
                return Err(ReadError::TooManyCells);
            }
            self.cells.push(Span::appended(&mut self.text, &integer));
        }
        let found = self.cells.len() - before;
        if row > 1 && found != self.columns {
            return Err(ReadError::Ragged { row, found, expected: self.columns });
        }
        self.rows = row;
        self.columns = found;
        Ok(())
    }

    /// `form` is for the summary, such as "tab-separated".
    pub fn finish(self, form: &'static str) -> Result<Reading, ReadError> {
        let matrix = Matrix::from_spans(self.text, self.cells, self.columns).ok_or(ReadError::Empty)?;
        Ok(Reading::new(matrix, form))
    }
}

//! The seven ways to turn or reflect a matrix.

use strum::VariantArray;

use super::rectangle::{Matrix, Place, Span};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, VariantArray)]
pub enum Operation {
    #[default]
    Clockwise,
    CounterClockwise,
    HalfTurn,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
    Transpose,
    AntiTranspose,
}

impl Operation {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Where the cell in row `r` and column `c` goes, in a matrix of so many `rows` and `columns`.
    #[inline(always)] // It is called for each of up to four million cells.
    pub fn destination(self, (r, c): Place, (rows, columns): Place) -> Place {
        match self {
            Self::Clockwise => (c, rows - 1 - r),
            Self::CounterClockwise => (columns - 1 - c, r),
            Self::HalfTurn => (rows - 1 - r, columns - 1 - c),
            Self::Mirror => (r, columns - 1 - c),
            Self::Flip => (rows - 1 - r, c),
            Self::Transpose => (c, r),
            Self::AntiTranspose => (columns - 1 - c, rows - 1 - r),
        }
    }

    /// Its name in a link, and in a sentence such as "The matrix is …".
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Clockwise => ("cw", "turned 90° clockwise"),
            Self::CounterClockwise => ("ccw", "turned 90° counter-clockwise"),
            Self::HalfTurn => ("half", "turned 180°"),
            Self::Mirror => ("mirror", "mirrored left to right"),
            Self::Flip => ("flip", "flipped top to bottom"),
            Self::Transpose => ("transpose", "transposed"),
            Self::AntiTranspose => ("antitranspose", "transposed across the other diagonal"),
        }
    }

    /// The rows and columns of the result, for a matrix of this size.
    pub fn result_size(self, (rows, columns): Place) -> Place {
        match self {
            Self::Clockwise | Self::CounterClockwise | Self::Transpose | Self::AntiTranspose => (columns, rows),
            Self::HalfTurn | Self::Mirror | Self::Flip => (rows, columns),
        }
    }

    /// The sums that give a cell's new row and column. `shift` is "− 1" to count from 0, or "+ 1" to count from 1.
    pub fn new_place(self, [r, c, rows, columns]: [&str; 4], shift: &str) -> [String; 2] {
        let from_foot = format!("{rows} {shift} − {r}");
        let from_right = format!("{columns} {shift} − {c}");
        match self {
            Self::Clockwise => [c.into(), from_foot],
            Self::CounterClockwise => [from_right, r.into()],
            Self::HalfTurn => [from_foot, from_right],
            Self::Mirror => [r.into(), from_right],
            Self::Flip => [from_foot, c.into()],
            Self::Transpose => [c.into(), r.into()],
            Self::AntiTranspose => [from_right, from_foot],
        }
    }

    /// The operation that undoes this one.
    pub fn reversed(self) -> Self {
        match self {
            Self::Clockwise => Self::CounterClockwise,
            Self::CounterClockwise => Self::Clockwise,
            other => other,
        }
    }
}

impl Matrix {
    /// The matrix, turned or reflected.
    ///
    /// ```
    /// use games::matrix::{Format, Matrix, Operation};
    /// let matrix = Matrix::from_fn((2, 2), |(row, column)| [["1", "2"], ["3", "4"]][row][column]).unwrap();
    /// assert_eq!(matrix.apply(Operation::Clockwise).write(Format::Csv), "3,1\n4,2");
    /// ```
    pub fn apply(&self, operation: Operation) -> Self {
        self.apply_observed(operation, |_, _| {})
    }

    /// [`Self::apply`], telling `observe` where each cell came from and where it went.
    pub fn apply_observed(&self, operation: Operation, mut observe: impl FnMut(Place, Place)) -> Self {
        let size = self.shape();
        let (_, columns) = operation.result_size(size);
        let mut cells = vec![Span::default(); self.cells.len()];
        let target = cells.as_mut_slice();
        for (row, spans) in self.cells.chunks(self.columns).enumerate() {
            for (column, &span) in spans.iter().enumerate() {
                let to = operation.destination((row, column), size);
                target[to.0 * columns + to.1] = span;
                observe((row, column), to);
            }
        }
        Self { columns, cells, text: self.text.clone() }
    }
}

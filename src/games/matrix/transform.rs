//! The seven ways to turn or reflect a matrix.

use super::{Matrix, Place, Span};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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
    pub const ALL: [Self; 7] = [
        Self::Clockwise,
        Self::CounterClockwise,
        Self::HalfTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Whether rows and columns trade places, and then whether the new row and the new column count backwards.
    fn recipe(self) -> (bool, bool, bool) {
        match self {
            Self::Clockwise => (true, false, true),
            Self::CounterClockwise => (true, true, false),
            Self::HalfTurn => (false, true, true),
            Self::Mirror => (false, false, true),
            Self::Flip => (false, true, false),
            Self::Transpose => (true, false, false),
            Self::AntiTranspose => (true, true, true),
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

    /// The rows and columns of the result, for a matrix of `size`.
    pub fn result_size(self, size: Place) -> Place {
        if self.recipe().0 { (size.1, size.0) } else { size }
    }

    /// Where the cell at `place`, inside a matrix of `size`, goes.
    pub fn destination(self, place: Place, size: Place) -> Place {
        let (_, reverses_row, reverses_column) = self.recipe();
        let ((row, column), (rows, columns)) = (self.result_size(place), self.result_size(size));
        (if reverses_row { rows - 1 - row } else { row }, if reverses_column { columns - 1 - column } else { column })
    }

    /// The index formula, written with the given names or numbers for `[r, c, rows, columns]`.
    ///
    /// ```
    /// use chalkbox::games::matrix::Operation;
    /// assert_eq!(Operation::Clockwise.formula(["r", "c", "n", "m"]), "result[c][n − 1 − r] = matrix[r][c]");
    /// ```
    pub fn formula(self, [r, c, rows, columns]: [&str; 4]) -> String {
        let (swaps, reverses_row, reverses_column) = self.recipe();
        let (row, column) = if swaps { ((c, columns), (r, rows)) } else { ((r, rows), (c, columns)) };
        let index =
            |(at, len): (&str, &str), reverses| if reverses { format!("{len} − 1 − {at}") } else { at.into() };
        format!("result[{}][{}] = matrix[{r}][{c}]", index(row, reverses_row), index(column, reverses_column))
    }
}

impl Matrix {
    /// The matrix, turned or reflected.
    ///
    /// ```
    /// use chalkbox::games::matrix::{Format, Operation, read};
    /// let turned = read("1 2\n3 4").unwrap().matrix.apply(Operation::Clockwise);
    /// assert_eq!(turned.write(Format::Csv), "3,1\n4,2");
    /// ```
    pub fn apply(&self, operation: Operation) -> Self {
        self.apply_observed(operation, |_, _| {})
    }

    /// [`Self::apply`], telling `observe` where each cell came from and where it went.
    pub fn apply_observed(&self, operation: Operation, mut observe: impl FnMut(Place, Place)) -> Self {
        let size = (self.rows(), self.columns);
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

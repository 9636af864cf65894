//! Ways to turn a matrix, each with one mistake.

use std::rc::Rc;

use games::matrix::{Matrix, Operation, Operation::*, Place, rectangle::Span};

use crate::Flawed;

/// It gives nothing where the mistake cannot be made, or would end in a crash.
pub(super) type Program = fn(&Matrix, Operation) -> Option<Matrix>;

pub(super) static PROGRAMS: [Flawed<Program>; 13] = [
    Flawed {
        name: "It is turned the other way",
        advice: "The wrong index is reversed. Follow the top left cell: clockwise, it goes to the top right.",
        program: |matrix, asked| match asked {
            Clockwise => Some(matrix.apply(CounterClockwise)),
            CounterClockwise => Some(matrix.apply(Clockwise)),
            _ => None,
        },
    },
    Flawed {
        name: "It is only transposed",
        advice: "A quarter turn also reverses each row or column. If you swap to do that, stop halfway, or the \
            second half undoes the first.",
        program: |matrix, asked| instead(matrix, asked, Transpose),
    },
    Flawed {
        name: "It is only mirrored, left to right",
        advice: "A quarter turn also makes rows into columns. If you swap to do that, swap each pair once, as a \
            second time undoes it.",
        program: |matrix, asked| instead(matrix, asked, Mirror),
    },
    Flawed {
        name: "It is only flipped, top to bottom",
        advice: "A quarter turn also makes rows into columns, so the row index must become the column index.",
        program: |matrix, asked| instead(matrix, asked, Flip),
    },
    Flawed {
        name: "It is turned 180°",
        advice: "Both indexes are reversed. A quarter turn swaps them, and reverses just one.",
        program: |matrix, asked| instead(matrix, asked, HalfTurn),
    },
    Flawed {
        name: "It is transposed across the other diagonal",
        advice: "The indexes are swapped, and both are reversed. A quarter turn reverses just one.",
        program: |matrix, asked| instead(matrix, asked, AntiTranspose),
    },
    Flawed {
        name: "It is the original matrix, unchanged",
        advice: "Print the result, and not the input. A method that makes a new matrix must return it.",
        program: |matrix, _| Some(matrix.clone()),
    },
    Flawed {
        name: "It is turned in place, so each cell is put over one that has not moved yet",
        advice: "Make a new matrix for the result. After result = matrix, both names are the same one.",
        program: |matrix, asked| {
            let mut turned = same_shape(matrix, asked)?;
            for (from, to) in moves(matrix, asked) {
                copy(&mut turned, from, to);
            }
            Some(turned)
        },
    },
    Flawed {
        name: "It is turned in place, so some cells are fetched after they were overwritten",
        advice: "Make a new matrix for the result. After result = matrix, both names are the same one.",
        program: |matrix, asked| {
            let mut turned = same_shape(matrix, asked)?;
            let mut sources = vec![(0, 0); matrix.cells.len()];
            for (from, to) in moves(matrix, asked) {
                sources[to.0 * matrix.columns + to.1] = from;
            }
            for (from, to) in sources.into_iter().zip(places(matrix)) {
                copy(&mut turned, from, to);
            }
            Some(turned)
        },
    },
    Flawed {
        name: "Every row of the result is the same list",
        advice: "Make a new list for each row. In Python, [[0] * n] * n repeats a single one.",
        program: |matrix, asked| {
            let mut turned = matrix.apply(asked);
            let last = turned.rows() - 1;
            for (row, column) in places(&turned) {
                copy(&mut turned, (last, column), (row, column));
            }
            Some(turned)
        },
    },
    Flawed {
        name: "The loops stop one short, which leaves zeros",
        advice: "Counting from 0, go on while the index is less than n, not n − 1.",
        program: |matrix, asked| {
            let mut turned = matrix.apply(asked);
            let zero = Span::appended(Rc::make_mut(&mut turned.text), "0");
            let is_missed =
                |&((row, column), _): &(Place, Place)| row + 1 == matrix.rows() || column + 1 == matrix.columns;
            for (_, to) in moves(matrix, asked).filter(is_missed) {
                turned.cells[to.0 * turned.columns + to.1] = zero;
            }
            Some(turned)
        },
    },
    Flawed {
        name: "Only the outer ring is turned",
        advice: "Go on inwards, ring by ring, until the middle is reached.",
        program: |matrix, asked| {
            let mut turned = same_shape(matrix, asked)?;
            let right = matrix.apply(asked);
            let is_outer = |&(row, column): &Place| {
                row == 0 || column == 0 || row + 1 == matrix.rows() || column + 1 == matrix.columns
            };
            let indexes = places(matrix).filter(is_outer).map(|(row, column)| row * matrix.columns + column);
            for index in indexes {
                turned.cells[index] = right.cells[index];
            }
            Some(turned)
        },
    },
    Flawed {
        name: "The swap that transposes loses one of its two cells",
        advice: "Keep the first cell in a spare variable before it is overwritten.",
        program: |matrix, asked| {
            let mut turned = same_shape(matrix, Transpose).filter(|_| asked == Clockwise)?;
            for (r, c) in places(matrix).filter(|(row, column)| row < column) {
                copy(&mut turned, (c, r), (r, c));
            }
            Some(turned.apply(Mirror))
        },
    },
];

/// Another operation than the one that was asked for.
fn instead(matrix: &Matrix, asked: Operation, done: Operation) -> Option<Matrix> {
    (asked != done).then(|| matrix.apply(done))
}

/// A copy to work on in place, if the result has the same shape.
fn same_shape(matrix: &Matrix, operation: Operation) -> Option<Matrix> {
    let size = (matrix.rows(), matrix.columns);
    (operation.result_size(size) == size).then(|| matrix.clone())
}

fn places(matrix: &Matrix) -> impl Iterator<Item = Place> + use<> {
    let columns = matrix.columns;
    (0..matrix.cells.len()).map(move |index| (index / columns, index % columns))
}

/// Where each cell is, and where it should go.
fn moves(matrix: &Matrix, operation: Operation) -> impl Iterator<Item = (Place, Place)> + use<> {
    let size = (matrix.rows(), matrix.columns);
    places(matrix).map(move |from| (from, operation.destination(from, size)))
}

fn copy(matrix: &mut Matrix, from: Place, to: Place) {
    matrix.cells[to.0 * matrix.columns + to.1] = matrix.cells[from.0 * matrix.columns + from.1];
}

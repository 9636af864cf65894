//! Ways to turn a matrix, each with one mistake.

use games::matrix::{Matrix, Operation, Operation::*, Place};
use itertools::Itertools;

use crate::mistake::Flawed;

/// A wrong program. It returns `None` if its mistake cannot be made on this matrix, or would end in a crash.
pub type Program = fn(&Matrix, Operation) -> Option<Matrix>;

pub static FLAWED: [Flawed<Program>; 13] = [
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
        program: |matrix, asked| in_place(matrix, asked, moves(matrix, asked)),
    },
    Flawed {
        name: "It is turned in place, so some cells are fetched after they were overwritten",
        advice: "Make a new matrix for the result. After result = matrix, both names are the same one.",
        program: |matrix, asked| in_place(matrix, asked, moves(matrix, asked).sorted_by_key(|&(_, to)| to)),
    },
    Flawed {
        name: "Every row of the result is the same list",
        advice: "Make a new list for each row. In Python, [[0] * n] * n repeats a single one.",
        program: |matrix, asked| {
            let turned = matrix.apply(asked);
            Matrix::from_fn(turned.shape(), |(_, column)| turned.cell((turned.rows() - 1, column)))
        },
    },
    Flawed {
        name: "The loops stop one short, which leaves zeros",
        advice: "Counting from 0, go on while the index is less than n, not n − 1.",
        program: |matrix, asked| {
            let shape = asked.result_size(matrix.shape());
            let is_missed = |(row, column): Place| row + 1 == matrix.rows() || column + 1 == matrix.columns();
            let copied = |from: Place| if is_missed(from) { "0" } else { matrix.cell(from) };
            Matrix::from_fn(shape, |to| copied(asked.reversed().destination(to, shape)))
        },
    },
    Flawed {
        name: "Only the outer ring is turned",
        advice: "Go on inwards, ring by ring, until the middle is reached.",
        program: |matrix, asked| {
            let turned = Some(matrix.apply(asked)).filter(|turned| turned.shape() == matrix.shape())?;
            let (rows, columns) = matrix.shape();
            let is_inner = |(row, column): Place| (1..rows - 1).contains(&row) && (1..columns - 1).contains(&column);
            Matrix::from_fn((rows, columns), |at| if is_inner(at) { matrix.cell(at) } else { turned.cell(at) })
        },
    },
    Flawed {
        name: "The swap that transposes loses one of its two cells",
        advice: "Keep the first cell in a spare variable before it is overwritten.",
        program: |matrix, asked| {
            let upward = moves(matrix, Transpose).filter(|((row, column), _)| row > column);
            in_place(matrix, Transpose, upward).filter(|_| asked == Clockwise).map(|half| half.apply(Mirror))
        },
    },
];

/// Another operation than the one that was asked for.
fn instead(matrix: &Matrix, asked: Operation, done: Operation) -> Option<Matrix> {
    (asked != done).then(|| matrix.apply(done))
}

/// Where each cell is, and where it should go.
fn moves(matrix: &Matrix, operation: Operation) -> impl Iterator<Item = (Place, Place)> {
    let places = (0..matrix.rows()).cartesian_product(0..matrix.columns());
    places.map(move |from| (from, operation.destination(from, matrix.shape())))
}

/// Makes the `moves` in turn within the one matrix. Returns `None` if `operation` would change its shape.
fn in_place(matrix: &Matrix, operation: Operation, moves: impl Iterator<Item = (Place, Place)>) -> Option<Matrix> {
    let shape = Some(matrix.shape()).filter(|&shape| operation.result_size(shape) == shape)?;
    let index = |(row, column): Place| row * matrix.columns() + column;
    let mut cells = matrix.values().collect_vec();
    for (from, to) in moves {
        cells[index(to)] = cells[index(from)];
    }
    Matrix::from_fn(shape, |place| cells[index(place)])
}

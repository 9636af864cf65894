//! The outline of each operation, which copies every cell into a new matrix, and its trace.

use games::matrix::{EXAMPLE, Matrix, Operation, Place};
use readers::matrix::read;
use text::clipped;

use super::window;
use crate::{
    chart::outline::{Outline, Statement::*},
    trace::Trace,
};

/// The outlines differ only in where a cell goes.
macro_rules! outline {
    ($copy:literal) => {
        Outline {
            variables: &["rows", "columns", "r", "c", "value", "result"],
            statements: &[
                Terminal("start", "Start"),
                Do("read", "Make the result, and set r = 0"),
                While(
                    "rows",
                    "r < rows",
                    &[
                        Do("row", "c = 0"),
                        While("columns", "c < columns", &[Do("copy", $copy), Do("right", "Add 1 to c")]),
                        Do("down", "Add 1 to r"),
                    ],
                ),
                InOut("write", "Return the result"),
                Terminal("stop", "Stop"),
            ],
        }
    };
}

fn outline_of(operation: Operation) -> &'static Outline {
    match operation {
        Operation::Clockwise => &outline!("result[c][rows−1−r] = matrix[r][c]"),
        Operation::CounterClockwise => &outline!("result[columns−1−c][r] = matrix[r][c]"),
        Operation::HalfTurn => &outline!("result[rows−1−r][columns−1−c] = value"),
        Operation::Mirror => &outline!("result[r][columns−1−c] = matrix[r][c]"),
        Operation::Flip => &outline!("result[rows−1−r][c] = matrix[r][c]"),
        Operation::Transpose => &outline!("result[c][r] = matrix[r][c]"),
        Operation::AntiTranspose => &outline!("result[columns−1−c][rows−1−r] = value"),
    }
}

/// Traces an operation on `matrix`, or on the worked example if there is no matrix.
pub fn trace(matrix: Option<&Matrix>, operation: Operation) -> Trace {
    or_example(matrix, outline_of(operation), |matrix| replay(matrix, operation))
}

/// Calls `trace` on `matrix`, or on the worked example if there is no matrix.
pub fn or_example(matrix: Option<&Matrix>, outline: &'static Outline, trace: impl Fn(&Matrix) -> Trace) -> Trace {
    let example = || read(EXAMPLE).map_or(Trace::new(outline), |reading| trace(&reading.matrix)).into_example();
    matrix.map_or_else(example, &trace)
}

fn replay(matrix: &Matrix, operation: Operation) -> Trace {
    let rows = matrix.rows();
    let columns = matrix.columns();
    let size = (rows, columns);
    let result_size = operation.result_size(size);
    let mut result = vec![""; rows * columns];
    let mut trace = Trace::new(outline_of(operation));
    let show = |trace: &mut Trace, result: &[&str], moved: Option<(Place, Place)>| {
        let cell = |(row, column): Place| result[row * result_size.1 + column];
        let (from, to) = moved.unzip();
        if window::is_small(size) || moved.is_some_and(|(from, _)| from == (rows - 1, columns - 1)) {
            trace.set("result", window::line(result_size, cell));
        } else {
            trace.set("result", window::TOO_LARGE);
        }
        let original = window::picture(window::MATRIX, size, from.as_slice(), |place| matrix.cell(place));
        trace.draw(vec![original, window::picture(window::RESULT, result_size, to.as_slice(), cell)]);
    };
    show(&mut trace, &result, None);
    trace.set("result", "").step("start", "The method is given the matrix.");
    show(&mut trace, &result, None);
    trace.set("rows", rows).set("columns", columns).set("r", 0);
    let (result_rows, result_columns) = result_size;
    trace.step(
        "read",
        &format!("The matrix is {}, so the result will be {result_rows} × {result_columns}.", matrix.size()),
    );

    matrix.apply_observed(operation, |from @ (r, c), to| {
        if trace.is_cut {
            return;
        }
        if c == 0 {
            trace.step("rows", &format!("Row {r} is still to be moved."));
            trace.set("c", 0).step("row", "The row is read from its left end.");
        }
        trace.step("columns", &format!("Column {c} is still to be moved."));
        result[to.0 * result_columns + to.1] = matrix.cell(from);
        show(&mut trace, &result, Some((from, to)));
        let value = clipped(matrix.cell(from), 20);
        trace.set("value", &value).step("copy", &format!("{value} goes from [{r}][{c}] to [{}][{}].", to.0, to.1));
        trace.set("c", c + 1).step("right", "On to the next column.");
        if c + 1 == columns {
            let keeps_rows = matches!(operation, Operation::HalfTurn | Operation::Mirror | Operation::Flip);
            let (line, index) = if keeps_rows { ("row", to.0) } else { ("column", to.1) };
            trace.step("columns", &format!("Row {r} is done, and has become {line} {index}."));
            trace.set("r", r + 1).step("down", "On to the next row.");
        }
    });
    trace.step("rows", "No rows remain.");
    trace
        .step("write", &format!("The result is the matrix {}.", operation.names().1))
        .step("stop", "Every cell has moved.");
    trace
}

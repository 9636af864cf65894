//! The rotation's outline, and its trace.

use super::{EXAMPLE, Format, Matrix, Operation, Place, read};
use crate::games::{
    text::clipped,
    trace::{Outline, Picture, Statement::*, Trace},
};

/// How many rows and columns the pictures show.
const WINDOW: usize = 5;

pub static OUTLINE: Outline = Outline {
    variables: &["rows", "columns", "r", "c", "value", "result"],
    statements: &[
        Terminal("start", "Start"),
        InOut("read", "Read the matrix, and set r = 0"),
        While(
            "rows",
            "r < rows",
            &[
                Do("row", "c = 0"),
                While(
                    "columns",
                    "c < columns",
                    &[Do("copy", "result[c][rows−1−r] = matrix[r][c]"), Do("right", "Add 1 to c")],
                ),
                Do("down", "Add 1 to r"),
            ],
        ),
        InOut("write", "Write the result"),
        Terminal("stop", "Stop"),
    ],
};

/// Traces the clockwise turn of `matrix`. With no matrix, or another operation, it traces the worked example.
pub fn trace(matrix: Option<&Matrix>, operation: Operation) -> Trace {
    match (matrix, operation) {
        (Some(matrix), Operation::Clockwise) => trace_turn(matrix),
        _ => read(EXAMPLE).map_or(Trace::new(&OUTLINE), |reading| trace_turn(&reading.matrix)).into_example(),
    }
}

fn trace_turn(matrix: &Matrix) -> Trace {
    let (rows, columns) = (matrix.rows(), matrix.columns());
    let mut trace = Trace::new(&OUTLINE);
    let mut placed: Vec<(Place, Place)> = Vec::new();
    trace.draw(pictures(matrix, &placed)).step("start", "The result starts empty.");
    trace.set("rows", &rows).set("columns", &columns).set("r", &0);
    trace.step("read", &format!("The matrix is {}, so the result will be {columns} × {rows}.", matrix.size()));

    let result = matrix.apply_observed(Operation::Clockwise, |from @ (r, c), to| {
        if trace.is_cut {
            return;
        }
        if c == 0 {
            trace.step("rows", &format!("Row {r} is still to be moved."));
            trace.set("c", &0).step("row", "The row is read from its left end.");
        }
        trace.step("columns", &format!("Column {c} is still to be moved."));
        placed.push((from, to));
        let value = clipped(matrix.cell(from), 20);
        trace.set("value", &value).draw(pictures(matrix, &placed));
        trace.step("copy", &format!("{value} goes from [{r}][{c}] to [{}][{}].", to.0, to.1));
        trace.set("c", &(c + 1)).step("right", "On to the next column.");
        if c + 1 == columns {
            trace.step("columns", &format!("Row {r} is done, and has become column {}.", to.1));
            trace.set("r", &(r + 1)).step("down", "On to the next row.");
        }
    });
    if !trace.is_cut {
        trace.step("rows", "No rows remain.");
        trace.set("result", &clipped(&result.write(Format::Tabs), 20_000).replace('\t', " ").replace('\n', " / "));
        trace.step("write", "The result is the matrix turned 90° clockwise.").step("stop", "Every cell has moved.");
    }
    trace
}

/// The parts of the matrix and of the result so far that hold the last cell to be `placed`.
fn pictures(matrix: &Matrix, placed: &[(Place, Place)]) -> Vec<Picture> {
    let (size, last) = ((matrix.rows(), matrix.columns()), placed.last());
    let mut original = Window::around("Matrix", size, last.map(|last| last.0));
    for row in original.corner.0..size.0.min(original.corner.0 + WINDOW) {
        (original.corner.1..original.corner.1 + WINDOW).for_each(|c| original.put((row, c), matrix.cell((row, c))));
    }
    let mut result = Window::around("Result", (size.1, size.0), last.map(|last| last.1));
    placed.iter().for_each(|&(from, to)| result.put(to, matrix.cell(from)));
    vec![original.picture, result.picture]
}

struct Window {
    corner: Place,
    picture: Picture,
}

impl Window {
    fn around(caption: &'static str, size: Place, marked: Option<Place>) -> Self {
        let corner = marked.map_or((0, 0), |(row, column)| (row / WINDOW * WINDOW, column / WINDOW * WINDOW));
        let (rows, columns) = (WINDOW.min(size.0 - corner.0), WINDOW.min(size.1 - corner.1));
        let marked = marked.map(|(row, column)| (row - corner.0) * columns + column - corner.1).into_iter().collect();
        Self { corner, picture: Picture { caption, columns, cells: vec![String::new(); rows * columns], marked } }
    }

    fn put(&mut self, (row, column): Place, value: &str) {
        if let (Some(row), Some(column)) = (row.checked_sub(self.corner.0), column.checked_sub(self.corner.1))
            && column < self.picture.columns
            && let Some(cell) = self.picture.cells.get_mut(row * self.picture.columns + column)
        {
            *cell = clipped(value, 6);
        }
    }
}

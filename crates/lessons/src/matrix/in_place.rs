//! The two ways to turn a square clockwise without a second matrix: their outlines, and their traces.

use games::matrix::{Matrix, Place};
use text::{clipped, counted};

use super::{copying::or_example, window};
use crate::{
    chart::outline::{Outline, Statement::*},
    trace::Trace,
};

pub static TRANSPOSE: Outline = Outline {
    variables: &["n", "r", "c", "m"],
    statements: &[
        Terminal("start", "Start"),
        Do("read", "n = the number of rows of m"),
        While("above", "another cell has c > r", &[Do("across", "Swap m[r][c] and m[c][r]")]),
        While("left", "another is in the left half", &[Do("mirror", "Swap m[r][c] and m[r][n−1−c]")]),
        InOut("write", "Return m"),
        Terminal("stop", "Stop"),
    ],
};

pub static RINGS: Outline = Outline {
    variables: &["n", "r", "c", "spare", "m"],
    statements: &[
        Terminal("start", "Start"),
        Do("read", "n = the number of rows; r = 0"),
        While(
            "ring",
            "there is a ring r",
            &[
                While(
                    "four",
                    "it has another four",
                    &[
                        Do("keep", "spare = m[r][c]"),
                        Do("top", "m[r][c] = m[n−1−c][r]"),
                        Do("left", "m[n−1−c][r] = m[n−1−r][n−1−c]"),
                        Do("bottom", "m[n−1−r][n−1−c] = m[c][n−1−r]"),
                        Do("right", "m[c][n−1−r] = spare"),
                    ],
                ),
                Do("inward", "Add 1 to r"),
            ],
        ),
        InOut("write", "Return m"),
        Terminal("stop", "Stop"),
    ],
};

/// Traces a transpose and then a mirror. Unless `matrix` is a square, the worked example stands in.
pub fn trace_transpose(matrix: Option<&Matrix>) -> Trace {
    or_example(matrix.filter(is_square), &TRANSPOSE, |matrix| {
        let mut square = Square::start(matrix, &TRANSPOSE);
        let n = matrix.rows();
        square.trace.set("n", n).step("read", &format!("The matrix is {}.", matrix.size()));
        for (r, c) in (0..n).flat_map(|r| (r + 1..n).map(move |c| (r, c))) {
            square.swap((r, c), (c, r), ["above", "across"], "is above the diagonal");
        }
        square.trace.set("r", n - 1).set("c", n);
        square.show(&[]).step("above", "Every pair has been swapped once, so the matrix is transposed.");
        for (r, c) in (0..n).flat_map(|r| (0..n / 2).map(move |c| (r, c))) {
            square.swap((r, c), (r, n - 1 - c), ["left", "mirror"], "is in the left half");
        }
        square.trace.set("r", if n > 1 { n } else { 0 }).set("c", 0);
        square.show(&[]).step("left", "Every row has been mirrored. Going on would undo the swaps.");
        square.finish()
    })
}

/// Traces a turn of four cells at a time. Unless `matrix` is a square, the worked example stands in.
pub fn trace_rings(matrix: Option<&Matrix>) -> Trace {
    or_example(matrix.filter(is_square), &RINGS, |matrix| {
        let mut square = Square::start(matrix, &RINGS);
        let n = matrix.rows();
        square.trace.set("n", n).set("r", 0).step("read", &format!("The matrix is {}.", matrix.size()));
        for r in 0..n / 2 {
            let sentence = format!("Ring {r} has {} to each side.", counted(n - 2 * r, "cell"));
            square.show(&[]).set("r", r).step("ring", &sentence);
            for c in r..n - 1 - r {
                square.turn_four(r, c);
            }
            square.show(&[]).set("c", n - 1 - r).step("four", &format!("Every cell of ring {r} has moved."));
            square.trace.set("r", r + 1).step("inward", "On inwards.");
        }
        let middle = if n % 2 == 1 { " The middle cell stays where it is." } else { "" };
        square.trace.step("ring", &format!("No rings remain.{middle}"));
        square.finish()
    })
}

fn is_square(matrix: &&Matrix) -> bool {
    matrix.rows() == matrix.columns()
}

struct Square<'a> {
    trace: Trace,
    n: usize,
    cells: Vec<&'a str>,
}

impl<'a> Square<'a> {
    fn start(matrix: &'a Matrix, outline: &'static Outline) -> Self {
        let mut square = Self { trace: Trace::new(outline), n: matrix.rows(), cells: matrix.values().collect() };
        square.show(&[]).step("start", "There will be no second matrix.");
        square
    }

    fn index(&self, (row, column): Place) -> usize {
        row * self.n + column
    }

    fn value(&self, place: Place) -> String {
        clipped(self.cells[self.index(place)], 20)
    }

    fn show(&mut self, marked: &[Place]) -> &mut Trace {
        let size = (self.n, self.n);
        let cell = |(row, column): Place| self.cells[row * self.n + column];
        if window::is_small(size) {
            self.trace.set("m", window::line(size, cell));
        } else {
            self.trace.set("m", window::TOO_LARGE);
        }
        self.trace.draw(vec![window::picture(window::MATRIX, size, marked, cell)])
    }

    fn swap(&mut self, here @ (r, c): Place, there: Place, [decision, swap]: [&'static str; 2], reason: &str) {
        if self.trace.is_cut {
            return;
        }
        self.show(&[here]).set("r", r).set("c", c).step(decision, &format!("[{r}][{c}] {reason}."));
        let sentence = format!("{} and {} trade places.", self.value(here), self.value(there));
        let first = self.index(here);
        let second = self.index(there);
        self.cells.swap(first, second);
        self.show(&[here, there]).step(swap, &sentence);
    }

    fn turn_four(&mut self, r: usize, c: usize) {
        if self.trace.is_cut {
            return;
        }
        let last = self.n - 1;
        let four = [(r, c), (last - c, r), (last - r, last - c), (c, last - r)];
        let [top, left, bottom, right] = four;
        self.show(&four).set("c", c).step("four", &format!("[{r}][{c}] and its three partners are next."));
        let spare = self.cells[self.index(top)];
        let shown = self.value(top);
        self.show(&[top])
            .set("spare", &shown)
            .step("keep", &format!("{shown} is kept, as its cell is about to be overwritten."));
        self.put(self.cells[self.index(left)], top, "top", "from the left side to the top");
        self.put(self.cells[self.index(bottom)], left, "left", "from the bottom to the left side");
        self.put(self.cells[self.index(right)], bottom, "bottom", "from the right side to the bottom");
        self.put(spare, right, "right", "from the spare to the right side");
    }

    fn put(&mut self, value: &'a str, place: Place, node: &'static str, way: &str) {
        let index = self.index(place);
        self.cells[index] = value;
        self.show(&[place]).step(node, &format!("{} is copied {way}.", clipped(value, 20)));
    }

    fn finish(mut self) -> Trace {
        if !self.trace.is_cut {
            self.trace.set("m", window::line((self.n, self.n), |(row, column)| self.cells[row * self.n + column]));
        }
        self.trace.step("write", "The matrix is now turned 90° clockwise.").step("stop", "It was done in place.");
        self.trace
    }
}

//! The assignment of matrix rotation.

use super::{handout::Assignment, statements::*};

pub static ASSIGNMENT: Assignment = Assignment {
    specification: "\
        Write a function that turns a square matrix of integers 90° clockwise, so that its first row becomes its \
        last column.\n\
        Read the number of rows, and then each cell. A fixed array will also do.\n\
        Show the matrix before and after it is turned.",
    plan: &[
        START,
        act("matrix = readMatrix()"),
        when(
            "it could not be read",
            &[io("Say what to type")],
            &[
                act("show(matrix)"),
                when(
                    "asked for “transpose”",
                    &[act("transposeAndMirror(matrix)")],
                    &[when("asked for “rings”", &[act("turnRings(matrix)")], &[act("rotate(matrix)")])],
                ),
                act("show(what that returned)"),
            ],
        ),
        STOP,
        method("readMatrix()"),
        io("Read n, and give up if it is bad"),
        repeat_while("there are fewer than n rows", &[io("Read n numbers, or give up"), act("Add them as a row")]),
        returns("Return the matrix"),
        method("show(title, matrix)"),
        io("Print the title"),
        repeat_while("a row remains", &[io("Print it, with tabs between cells")]),
        RETURN,
        method("rotate(matrix)"),
        act("Make the result, and set r = 0"),
        repeat_while(
            "r < rows",
            &[
                act("c = 0"),
                repeat_while("c < columns", &[act("result[c][rows−1−r] = matrix[r][c]"), act("Add 1 to c")]),
                act("Add 1 to r"),
            ],
        ),
        returns("Return the result"),
        method("transposeAndMirror(m)"),
        act("n = the number of rows of m"),
        repeat_while("another cell has c > r", &[act("Swap m[r][c] and m[c][r]")]),
        repeat_while("another is in the left half", &[act("Swap m[r][c] and m[r][n−1−c]")]),
        returns("Return m"),
        method("turnRings(m)"),
        act("n = the number of rows; r = 0"),
        repeat_while(
            "there is a ring r",
            &[
                repeat_while(
                    "it has another four",
                    &[
                        act("spare = the top cell"),
                        act("Move the left cell to the top"),
                        act("Move the bottom cell to the left"),
                        act("Move the right cell to the bottom"),
                        act("Put spare on the right"),
                    ],
                ),
                act("Add 1 to r"),
            ],
        ),
        returns("Return m"),
    ],
    sample_run: include_str!("matrix.txt"),
};

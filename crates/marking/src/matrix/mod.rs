//! Matrix rotation as an assignment.

mod cells;
mod checker;
mod examine;
mod mistakes;

pub use checker::{CheckedMatrix, check_matrix, suspects};
use games::{
    Dice,
    matrix::{EXAMPLE, Format, Matrix, Operation},
    roll,
};
use readers::matrix::{random, read, sequence};

use self::mistakes::FLAWED;
use crate::{
    case::{Case, Console, Marker, Variant},
    dialogue::Dialogue,
    mistake::{Mistake, outputs},
    part::Part,
};

pub static MARKER: Marker = Marker {
    guidance: "You can also paste what each case printed. The cells of the turned matrix count, in order.",
    cases,
    right: |input, _| given(input).map(|matrix| printed(&matrix.apply(Operation::Clockwise))).unwrap_or_default(),
    examine: examine::examine,
    console: Some(Console {
        parts: &[Part::Rotation],
        dialogues: &[
            Dialogue::Usual,
            Dialogue::Cells,
            Dialogue::Columns,
            Dialogue::ColumnsAndCells,
            Dialogue::SizesOnALine,
        ],
        typed,
        wrong,
        read_case,
        sample_case: "5 0\n-2 8",
    }),
};

fn typed(input: &str, variant: Variant) -> String {
    let (size, rows) = input.split_at(input.find('\n').unwrap_or(input.len()));
    match variant.dialogue {
        Dialogue::Cells => input.replace(' ', "\n"),
        Dialogue::Columns => format!("{size}\n{input}"),
        Dialogue::ColumnsAndCells => format!("{size}\n{}", input.replace(' ', "\n")),
        Dialogue::SizesOnALine => format!("{size} {size}{rows}"),
        _ => input.into(),
    }
}

/// A square matrix, in any form that the matrix's own page reads.
fn read_case(typed: &str) -> Result<String, String> {
    let typed = if typed.split_whitespace().count() == 2 { typed.strip_prefix("1\n").unwrap_or(typed) } else { typed };
    let matrix = read(typed).map_err(|error| error.to_string())?.matrix;
    if matrix.rows() != matrix.columns() {
        return Err(format!("It is {}, but the assignment turns a square.", matrix.size()));
    }
    Ok(format!("{}\n{}", matrix.rows(), matrix.write(Format::Tabs).replace('\t', " ")))
}

fn cases(dice: &mut Dice, _: Variant) -> Vec<Case> {
    let square =
        |purpose, rows: &str| Case::new(purpose, format!("{}\n{}", rows.lines().count(), rows.replace('\t', " ")));
    let mut cases = vec![
        square("The worked example", EXAMPLE),
        square("Boundary: a single cell", "7"),
        square("Boundary: the smallest matrix that changes", "1 2\n3 4"),
        square("An even size, with an inner ring to turn", &sequence((4, 4)).unwrap_or_default()),
        square("Negative numbers, zero, and numbers of different widths", "-1 0 250\n3000 -45 6\n7 88 -999"),
        square("Boundary: the ends of a 32-bit integer", "2147483647 1\n-2147483648 0"),
        Case::new("Bad input: no rows", "0").extra(),
        Case::new("Bad input: the size is not a number", "three").extra(),
    ];
    for least in [3, 5] {
        let side = least + roll(dice, 2);
        cases.push(square("Random", &random((side, side), dice).unwrap_or_default()));
    }
    cases.push(square("Numbers of nine digits, which a float would round", "123456789 -987654321\n16777217 5"));
    cases
}

/// The matrix that follows an input's size, if there is one.
fn given(input: &str) -> Option<Matrix> {
    let cells: Vec<&str> = input.split_whitespace().skip(1).collect();
    let side = cells.len().isqrt();
    Matrix::from_fn((side, side), |(row, column)| cells[row * side + column])
}

fn printed(matrix: &Matrix) -> String {
    matrix.write(Format::Tabs) + "\n"
}

fn wrong(input: &str, _: Variant) -> Vec<(Mistake, String)> {
    let matrix = given(input);
    outputs(&FLAWED, |program| {
        let turned = matrix.as_ref().and_then(|matrix| program(matrix, Operation::Clockwise));
        turned.as_ref().map(printed).unwrap_or_default()
    })
}

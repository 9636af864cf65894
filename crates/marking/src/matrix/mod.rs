//! Matrix rotation as an assignment.

mod cells;
mod checker;
mod mistakes;

use std::ops::Range;

pub use checker::{CheckedMatrix, check_matrix, suspects};
use games::{
    Dice,
    matrix::{EXAMPLE, Format, Matrix, Operation},
    roll,
};
use readers::matrix::{random, read, sequence};

use self::{cells::Cells, mistakes::FLAWED};
use crate::{
    case::{Case, Marker, Variant},
    finding::{Doubt, Finding, Values},
    mistake::{Flawed, Mistake, outputs},
    printout::Printout,
};

const OWN_MATRIX: &str = "It reads no matrix, but rightly turns one of its own. Do you accept that?";
const NO_ORIGINAL: &str = "It shows the turned matrix twice, and the original never. Do you accept that?";

pub static MARKER: Marker = Marker {
    guidance: "You can also paste what each case printed. The cells of the turned matrix count, in order.",
    has_console_format: true,
    cases,
    right: |input, _| given(input).map(|matrix| printed(&matrix.apply(Operation::Clockwise))).unwrap_or_default(),
    wrong,
    examine,
};

fn cases(dice: &mut Dice, variant: Variant) -> Vec<Case> {
    let separator = if variant.has_cell_to_a_line { "\n" } else { " " };
    let square = |purpose, rows: &str| {
        Case::new(purpose, format!("{}\n{}", rows.lines().count(), rows.replace(['\t', ' '], separator)))
    };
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
    square(&cells, cells.len().isqrt())
}

fn square(cells: &[&str], side: usize) -> Option<Matrix> {
    let rows: Vec<String> = cells.chunks(side.max(1)).map(|row| row.join(" ")).collect();
    Some(read(&rows.join("\n")).ok()?.matrix)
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

fn examine(input: &str, _: Variant, printout: &Printout) -> Finding {
    let text = printout.without_echo(input);
    let cells = Cells::all(&text);
    let original = given(input);
    let mut finding = match &original {
        Some(original) => checker::examine(original, Operation::Clockwise, &text),
        None if cells.has_block() => Finding::wrong("It has a matrix, though there is none to turn."),
        None => Finding { harmless: FLAWED.iter().map(Flawed::mistake).collect(), ..Finding::of(Values::Right) },
    };
    let shows_input = original.as_ref().is_some_and(|original| original.rows() > 1 && cells.find(original).is_some());
    if let [result] = &finding.found[..]
        && let Some(original) = original.filter(|original| original.rows() > 1 && !shows_input)
        && Cells::all(&text[..result.start]).find(&original.apply(Operation::Clockwise)).is_some()
    {
        finding.doubts.push(Doubt::Habit(NO_ORIGINAL));
    }
    if matches!(finding.values, Values::Wrong(_))
        && !shows_input
        && let Some(place) = own_turned_matrix(&cells)
    {
        finding = Finding::unclear(Doubt::Habit(OWN_MATRIX)).at(place);
    }
    finding.with_ending(printout, false)
}

/// Finds a matrix that is printed and later printed turned, and gives the place of the turned one. The assignment
/// allows a fixed array in place of input.
fn own_turned_matrix(cells: &Cells) -> Option<Range<usize>> {
    const MOST_NUMBERS: usize = 250;
    let values: Vec<&str> = cells.values().take(MOST_NUMBERS).collect();
    let mut matrices =
        (2..=10).rev().flat_map(|side| values.windows(side * side).filter_map(move |cells| square(cells, side)));
    matrices.find_map(|matrix| {
        let before = cells.find(&matrix).filter(|found| found.is_whole)?;
        let after = cells.find(&matrix.apply(Operation::Clockwise)).filter(|found| found.is_whole)?;
        (before.place.end <= after.place.start).then_some(after.place)
    })
}

//! Matrix rotation as an assignment.

mod mistakes;
mod output;

use self::mistakes::PROGRAMS;
use super::{Case, Exercise, Mark, Mistake, Outcome, printout::Printout, telling_apart};
use crate::{
    read::matrix::{
        fill::{random, sequence},
        read,
    },
    rules::{
        Dice,
        matrix::{EXAMPLE, Format, Matrix, Operation},
        roll,
    },
    text::{clipped, number::grouped, quoted},
};

/// A larger matrix is only compared with the right answer.
pub const MAX_DIAGNOSED_CELLS: usize = 10_000;

pub static EXERCISE: Exercise = Exercise {
    program: "matrix",
    guidance: "The last matrix in it counts, however it is spaced.",
    has_console_format: true,
    cases,
    right: |input| given(input).map(|matrix| printed(&matrix.apply(Operation::Clockwise))).unwrap_or_default(),
    wrong,
    mark,
};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    pub mark: Mark,
    /// A matrix for which the mistakes that are named give different answers.
    pub probe: Option<String>,
}

/// "Check my answer": whether the last matrix in what was `printed` is `original` after `operation`.
///
/// ```
/// use chalkbox::games::matrix::{Operation, exercise::check, read};
/// let original = read("1 2\n3 4").unwrap().matrix;
/// assert!(check(&original, Operation::Clockwise, "Before:\n1 2\n3 4\nAfter:\n3 1\n4 2").mark.is_right());
/// ```
pub fn check(original: &Matrix, operation: Operation, printed: &str) -> Checked {
    let printout = Printout::of(printed);
    let (found, is_picked) = output::find(&printout.lines, original);
    let mut mark = match &found.result {
        Ok(reading) => {
            let is_part = is_picked || !found.omissions.is_empty() || printout.lines.len() < printed.lines().count();
            let taken = is_part.then(|| clipped(&reading.matrix.write(Format::Tabs), 400));
            Mark { taken, ..judge(original, operation, &reading.matrix) }
        }
        Err(refusal) => Mark::of(Outcome::Unread(output::why_unread(refusal))),
    };
    mark.notes.extend(found.omissions.iter().map(|omission| format!("Left out: {omission}.")));
    let mark = mark.minding(printout.crash);
    Checked { probe: probe(operation, mark.diagnoses()), mark }
}

fn judge(original: &Matrix, operation: Operation, answer: &Matrix) -> Mark {
    let expected = original.apply(operation);
    let is_right = expected == *answer;
    let mut mark = Mark::of(if is_right { Outcome::Right } else { Outcome::Wrong(difference(&expected, answer)) });
    if original.cells.len() <= MAX_DIAGNOSED_CELLS {
        let suspects = PROGRAMS.iter().filter(|flawed| (flawed.program)(original, operation).as_ref() == Some(answer));
        mark.suspects = suspects.map(|flawed| flawed.mistake()).collect();
    } else if !is_right {
        mark.notes.push(format!("Mistakes are looked for only in up to {} cells.", grouped(MAX_DIAGNOSED_CELLS)));
    }
    mark
}

fn probe(operation: Operation, named: &[Mistake]) -> Option<String> {
    let programs = || PROGRAMS.iter().filter(|flawed| named.contains(&flawed.mistake()));
    telling_apart([3, 4].into_iter().filter_map(|side| sequence((side, side)).ok()), |text| {
        let matrix = read(text).ok().map(|reading| reading.matrix);
        programs().map(|flawed| (flawed.program)(matrix.as_ref()?, operation)).collect()
    })
}

fn cases(dice: &mut Dice) -> Vec<Case> {
    let square =
        |purpose, rows: &str| Case::new(purpose, format!("{}\n{}", rows.lines().count(), rows.replace('\t', " ")));
    let mut cases = vec![
        square("The worked example", EXAMPLE),
        square("Boundary: a single cell", "7"),
        square("Boundary: the smallest matrix that changes", "1 2\n3 4"),
        square("An even size, with an inner ring to turn", &sequence((4, 4)).unwrap_or_default()),
        square("Negative numbers, zero, and numbers of different widths", "-1 0 250\n3000 -45 6\n7 88 -999"),
        square("Boundary: the ends of a 32-bit integer", "2147483647 1\n-2147483648 0"),
        Case::new("Bad input: no rows", "0"),
        Case::new("Bad input: the size is not a number", "three"),
    ];
    for least in [3, 5] {
        let side = least + roll(dice, 2);
        cases.push(square("Random", &random((side, side), dice).unwrap_or_default()));
    }
    cases
}

/// The matrix that follows an input's size, if there is one.
fn given(input: &str) -> Option<Matrix> {
    Some(read(input.split_once('\n')?.1).ok()?.matrix)
}

fn printed(matrix: &Matrix) -> String {
    matrix.write(Format::Tabs) + "\n"
}

fn wrong(input: &str) -> Vec<(Mistake, String)> {
    let matrix = given(input);
    let result = |program: mistakes::Program| Some(printed(&program(matrix.as_ref()?, Operation::Clockwise)?));
    PROGRAMS.iter().map(|flawed| (flawed.mistake(), result(flawed.program).unwrap_or_default())).collect()
}

fn mark(input: &str, printed: &str) -> Mark {
    if let Some(matrix) = given(input) {
        return check(&matrix, Operation::Clockwise, printed).mark;
    }
    let printout = Printout::of(printed);
    let mark = if output::has_matrix(&printout.lines, input) {
        Mark::of(Outcome::Wrong("It has a matrix, though there is none to turn.".into()))
    } else {
        // No mistake in the catalogue comes into play without a matrix.
        let suspects = PROGRAMS.iter().map(|flawed| flawed.mistake()).collect();
        Mark { taken: Some("no matrix".into()), suspects, ..Mark::of(Outcome::Right) }
    };
    mark.minding(printout.crash)
}

/// Where two matrices that are not the same first differ.
fn difference(expected: &Matrix, answer: &Matrix) -> String {
    match expected.first_difference(answer) {
        Some(at) if expected.size() == answer.size() => format!(
            "It first differs in row {}, column {}: expected {}, but found {}.",
            at.0 + 1,
            at.1 + 1,
            quoted(expected.cell(at)),
            quoted(answer.cell(at))
        ),
        _ => format!("It is {}, but should be {}.", answer.size(), expected.size()),
    }
}

//! Compares the printouts of a matrix with the matrices that were typed, or with a program's own.

use games::matrix::{Matrix, Operation::Clockwise};
use itertools::Itertools;

use super::{cells::Cells, checker, given, mistakes::FLAWED};
use crate::{
    case::Attempt,
    finding::{Doubt, Finding, Values},
    mistake::Flawed,
    part::Part,
    scheme::Convention,
};

pub fn examine(attempts: &[Attempt]) -> Vec<Finding> {
    let texts = attempts.iter().map(|attempt| attempt.printout.without_echo(&attempt.typed)).collect_vec();
    let originals = attempts.iter().map(|attempt| given(attempt.input)).collect_vec();
    let uses_input = |(text, original): (&String, &Option<Matrix>)| {
        let original = original.as_ref().filter(|original| original.rows() > 1)?;
        Some(2 * shared_cells(original, text) > original.values().unique().count())
    };
    let uses = texts.iter().zip(&originals).filter_map(uses_input).collect_vec();
    let reads_cells = 2 * uses.iter().filter(|&&is_used| is_used).count() >= uses.len();
    // The assignment allows a fixed array, so a program that prints the same whatever is typed is judged on that.
    let is_fixed = !reads_cells && uses.len() > 1 && texts.iter().all_equal();

    let examine_one = |((attempt, text), original): ((&Attempt, &String), &Option<Matrix>)| {
        let own = (!reads_cells).then(|| Cells::all(text).first_of_two()).flatten();
        let finding = match (own, original) {
            (Some(own), _) => examine_own(&own, text, is_fixed),
            (None, Some(original)) => examine_typed(original, text),
            (None, None) if Cells::all(text).has_block() => {
                Finding::missing("It has a matrix, though there is none to turn.")
            }
            (None, None) => {
                Finding { harmless: FLAWED.iter().map(Flawed::mistake).collect(), ..Finding::of(Values::Right) }
            }
        };
        let finding =
            if is_fixed && finding.notes.is_empty() { Finding { is_in_step: false, ..finding } } else { finding };
        finding.with_ending(&attempt.printout, Part::Rotation, attempt.input == "three")
    };
    attempts.iter().zip(&texts).zip(&originals).map(examine_one).collect()
}

/// How many different cells of `matrix` are among the numbers of `text`.
fn shared_cells(matrix: &Matrix, text: &str) -> usize {
    let cells = Cells::all(text);
    matrix.values().unique().filter(|&cell| cells.values().contains(cell)).count()
}

fn examine_typed(original: &Matrix, text: &str) -> Finding {
    let mut finding = checker::examine(original, Clockwise, text);
    let shows_input = Cells::all(text).find(original).is_some_and(|found| found.is_whole);
    // An answer that is out of step puts the size among the cells.
    let is_made_of_input = finding.found.first().is_some_and(|place| {
        let result = Cells::all(&text[place.clone()]);
        !result.values().all_equal() && result.values().all(|value| value == "0" || original.values().contains(value))
    });
    let is_known = matches!(finding.values, Values::Right | Values::Unclear) || !finding.matching.is_empty();
    finding.is_in_step = original.rows() > 2 && (shows_input || is_known || is_made_of_input);
    if let [result] = &finding.found[..]
        && !shows_input
        && Cells::all(&text[..result.start]).find(&original.apply(Clockwise)).is_some()
    {
        finding.doubts.push(Doubt::Convention(Part::Rotation, Convention::NoOriginal));
    }
    finding
}

fn examine_own(own: &Matrix, text: &str, is_fixed: bool) -> Finding {
    let mut finding = checker::examine(own, Clockwise, text);
    finding.is_in_step = is_fixed || finding.values == Values::Right;
    finding.notes.push("It is judged on a matrix of its own.".into());
    if !is_fixed && finding.values == Values::Right {
        finding.doubts.push(Doubt::Convention(Part::Rotation, Convention::OwnMatrix));
    }
    finding
}

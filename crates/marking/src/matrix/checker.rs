//! Looks in a printout for the right matrix, and for each mistake's.

use games::matrix::{Matrix, Operation, canonical};
use readers::matrix::{read, sequence};
use text::{grouped, quoted};

use super::{
    cells::{Cells, Found},
    mistakes::FLAWED,
};
use crate::{
    finding::{Doubt, Finding, Values},
    mark::Mark,
    mistake::{Mistake, distinguishing_input},
    part::Part,
    printout::Printout,
    scheme::Convention,
};

/// A larger matrix is only compared with the right answer.
const MAX_DIAGNOSED_CELLS: usize = 10_000;

const NOT_WHOLE: &str = "The cells are in order, but do not stand as a matrix of their own. Is that its result?";
const SEVERAL: &str = "It also shows another matrix. Is the marked one its result?";
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CheckedMatrix {
    pub mark: Mark,
    /// A matrix for which the mistakes that are named give different answers.
    pub probe: Option<String>,
}

/// "Check my answer": whether what was `printed` has `original` after `operation`.
pub fn check_matrix(original: &Matrix, operation: Operation, printed: &str) -> CheckedMatrix {
    let printout = Printout::pasted(printed);
    let expected = original.apply(operation);
    // The reader knows forms whose numbers are not in the order of the rows, such as R's.
    let finding = if read(&printout.text).is_ok_and(|reading| reading.matrix == expected) {
        Finding::of(Values::Right)
    } else {
        examine(original, operation, &printout.text)
    };
    let mark = finding.with_ending(&printout, Part::Rotation, true).mark_alone(printed);
    CheckedMatrix { probe: probe(operation, &mark.diagnoses), mark }
}

/// The mistakes that give exactly `answer`.
pub fn suspects(original: &Matrix, operation: Operation, answer: &Matrix) -> Vec<Mistake> {
    wrong_answers(original, operation).filter(|(_, wrong)| wrong == answer).map(|(mistake, _)| mistake).collect()
}

fn wrong_answers(original: &Matrix, operation: Operation) -> impl Iterator<Item = (Mistake, Matrix)> {
    let programs = if original.cell_count() <= MAX_DIAGNOSED_CELLS { &FLAWED[..] } else { &[] };
    programs.iter().filter_map(move |flawed| Some((flawed.mistake(), (flawed.program)(original, operation)?)))
}

pub fn examine(original: &Matrix, operation: Operation, text: &str) -> Finding {
    let expected = original.apply(operation);
    let readings = Cells::readings(text, expected.columns());
    let find =
        |matrix: &Matrix| readings.iter().filter_map(|cells| cells.find(matrix)).min_by_key(|found| !found.is_whole);
    let harmless = suspects(original, operation, &expected);
    let right = find(&expected);
    if let Some(found) = right.as_ref().filter(|found| found.is_whole) {
        let stands_elsewhere = |other: Found| {
            other.is_whole && (other.place.end <= found.place.start || found.place.end <= other.place.start)
        };
        let mut others =
            wrong_answers(original, operation).filter(|(_, wrong)| wrong != original && *wrong != expected);
        let is_bare_number = |line: &str| line.contains(char::is_numeric) && !line.contains(char::is_alphabetic);
        let has_two_answers = match expected.cell_count() {
            // A single cell is its own original, so a number on a later line may be the result.
            1 => text[found.place.end..].lines().skip(1).any(is_bare_number),
            _ => others.any(|(_, wrong)| find(&wrong).is_some_and(stands_elsewhere)),
        };
        let doubts = Vec::from_iter(has_two_answers.then_some(Doubt::Habit(SEVERAL)));
        return Finding { harmless, doubts, ..Finding::of(Values::Right).at(found.place.clone()) };
    }
    if let Some(place) =
        readings.iter().find_map(|cells| cells.find_run_together(&expected)).filter(|_| right.is_none())
    {
        return Finding::unclear(Doubt::Convention(Part::Rotation, Convention::RunTogether)).at(place);
    }

    // Only the last matrix counts as the result, because an earlier one may be the original, or a step on the way.
    let last = |(_, wrong): (Mistake, Matrix)| {
        let found = find(&wrong).filter(|found| found.is_whole && found.numbers_after < wrong.cell_count())?;
        Some((wrong, found.place))
    };
    let mistaken = wrong_answers(original, operation).filter_map(last).max_by_key(|(_, place)| place.end);
    if let Some((wrong, place)) = mistaken {
        // The original, shown once with something else after it, is not the result.
        if wrong == *original
            && !text[place.end..].trim_matches(|character: char| !character.is_alphanumeric()).is_empty()
            && Cells::all(&text[..place.start]).find(original).is_none()
        {
            return Finding::wrong(format!("After the original, the result is missing or is not {}.", expected.size()));
        }
        let sentence = if wrong.size() == expected.size() {
            difference(&expected, wrong.values().collect())
        } else {
            format!("It is {}, but should be {}.", wrong.size(), expected.size())
        };
        return Finding { matching: suspects(original, operation, &wrong), ..Finding::wrong(sentence).at(place) };
    }
    if let Some(found) = right {
        return Finding::unclear(Doubt::Habit(NOT_WHOLE)).at(found.place);
    }

    let mut finding = match readings[0].last_like(&expected).filter(|(values, _)| values.len() > 1) {
        Some((values, place)) => Finding::wrong(difference(&expected, values)).at(place),
        None => Finding::missing("The turned matrix was not found."),
    };
    if original.cell_count() > MAX_DIAGNOSED_CELLS {
        finding.notes.push(format!("Mistakes are looked for only in up to {} cells.", grouped(MAX_DIAGNOSED_CELLS)));
    }
    finding
}

fn difference(expected: &Matrix, given: Vec<&str>) -> String {
    let at = expected
        .values()
        .zip(&given)
        .position(|(expected, given)| canonical(expected) != canonical(given))
        .unwrap_or(0);
    let place = (at / expected.columns(), at % expected.columns());
    format!(
        "It first differs in row {}, column {}: expected {}, but found {}.",
        place.0 + 1,
        place.1 + 1,
        quoted(expected.cell(place)),
        quoted(given[at])
    )
}

fn probe(operation: Operation, named: &[Mistake]) -> Option<String> {
    let programs = || FLAWED.iter().filter(|flawed| named.contains(&flawed.mistake()));
    distinguishing_input([3, 4].into_iter().filter_map(|side| sequence((side, side)).ok()), |text| {
        let matrix = read(text).ok().map(|reading| reading.matrix);
        programs().map(|flawed| (flawed.program)(matrix.as_ref()?, operation)).collect()
    })
}

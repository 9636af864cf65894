//! A checker of matrices that knows only the other operations. `matrix::exercise::check` supersedes it.

use crate::{
    rules::matrix::{Matrix, Operation, Place},
    text::quoted,
};

/// What is wrong with an answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("It is turned the other way: yours is {}.", .0.names().1)]
    OtherWay(Operation),
    #[error("It is only {}, which is not the same.", .0.names().1)]
    OtherOperation(Operation),
    #[error("It is the original matrix, unchanged.")]
    Unchanged,
    #[error("It is {found}, but should be {expected}.")]
    Size { expected: String, found: String },
    #[error("It first differs in row {}, column {}: expected {expected}, but found {found}.", .at.0 + 1, .at.1 + 1)]
    Cell { at: Place, expected: String, found: String },
}

/// Checks that `answer` is `original` after `operation`.
///
/// # Errors
/// The likeliest mistake.
pub fn check(original: &Matrix, operation: Operation, answer: &Matrix) -> Result<(), Mistake> {
    use Operation::{Clockwise, CounterClockwise};
    let expected = original.apply(operation);
    if *answer == expected {
        return Ok(());
    }
    if answer == original {
        return Err(Mistake::Unchanged);
    }
    Err(match (operation, Operation::ALL.into_iter().find(|&other| original.apply(other) == *answer)) {
        (Clockwise | CounterClockwise, Some(other @ (Clockwise | CounterClockwise))) => Mistake::OtherWay(other),
        (_, Some(other)) => Mistake::OtherOperation(other),
        (_, None) => difference(&expected, answer),
    })
}

/// Where two matrices that are not the same first differ.
fn difference(expected: &Matrix, answer: &Matrix) -> Mistake {
    match expected.first_difference(answer).filter(|_| expected.size() == answer.size()) {
        Some(at) => Mistake::Cell { at, expected: quoted(expected.cell(at)), found: quoted(answer.cell(at)) },
        None => Mistake::Size { expected: expected.size(), found: answer.size() },
    }
}

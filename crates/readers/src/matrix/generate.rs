//! Writes the text of a new matrix of a chosen size, for the user to edit.

use games::{
    Dice,
    matrix::{MAX_CELLS, Place},
    roll,
};
use itertools::Itertools;

use super::error::ReadError;

/// The text of a matrix of 1, 2, 3…
pub fn sequence(size: Place) -> Result<String, ReadError> {
    fill(size, |index| index + 1)
}

/// The text of a matrix of random numbers below 100.
pub fn random(size: Place, dice: &mut Dice) -> Result<String, ReadError> {
    fill(size, |_| roll(dice, 100))
}

/// The text of a matrix of zeros.
pub fn zeros(size: Place) -> Result<String, ReadError> {
    fill(size, |_| 0)
}

fn fill((rows, columns): Place, mut value: impl FnMut(usize) -> usize) -> Result<String, ReadError> {
    if rows.saturating_mul(columns) > MAX_CELLS {
        return Err(ReadError::TooManyCells);
    }
    let line = |row: usize| (0..columns).map(|column| value(row * columns + column)).join("\t");
    Ok((0..rows).map(line).join("\n"))
}

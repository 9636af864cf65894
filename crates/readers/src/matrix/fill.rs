//! The text of a new matrix of a chosen size.

use games::{
    Dice,
    matrix::{MAX_CELLS, Place},
    roll,
};

use super::ReadError;

/// The text of a matrix of 1, 2, 3…
///
/// # Errors
/// When it would have too many cells.
pub fn sequence(size: Place) -> Result<String, ReadError> {
    fill(size, &mut |index| index + 1)
}

/// The text of a matrix of random numbers below 100.
///
/// # Errors
/// When it would have too many cells.
pub fn random(size: Place, dice: &mut Dice) -> Result<String, ReadError> {
    fill(size, &mut |_| roll(dice, 100))
}

/// The text of a matrix of zeros.
///
/// # Errors
/// When it would have too many cells.
pub fn zeros(size: Place) -> Result<String, ReadError> {
    fill(size, &mut |_| 0)
}

fn fill((rows, columns): Place, value: &mut dyn FnMut(usize) -> usize) -> Result<String, ReadError> {
    if rows.saturating_mul(columns) > MAX_CELLS {
        return Err(ReadError::TooManyCells);
    }
    let mut text = String::new();
    for index in 0..rows * columns {
        if index > 0 {
            text.push(if index % columns == 0 { '\n' } else { '\t' });
        }
        text += &value(index).to_string();
    }
    Ok(text)
}

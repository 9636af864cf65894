//! A checker of encodings that knows four kinds of mistake. [`Question`] supersedes it.

use crate::{
    marking::rle::{
        Question, first_difference,
        mistakes::{LAST_RUN_DROPPED, OFF_BY_ONE, TOTALS},
    },
    rules::rle::{Notation, encode},
};

/// The mistakes that first programs usually make.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("The last run is dropped. Write the run in hand once more after the loop ends.")]
    LastRunDropped,
    #[error("A count is off by one. Check what the count starts from, and when it goes up.")]
    OffByOne,
    #[error("These are totals for each character instead of runs. Start a new count whenever the character changes.")]
    Totals,
    #[error("The runs are right, but in another notation, which writes AAAB as {}.", sample(*.0))]
    OtherNotation(Notation),
}

fn sample(notation: Notation) -> String {
    encode("AAAB", notation).unwrap_or_default()
}

/// Where an answer first goes wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("It first differs at position {position}: expected {expected}, but found {found}.")]
pub struct Difference {
    /// Counts characters from 1.
    pub position: usize,
    pub expected: String,
    pub found: String,
    pub mistake: Option<Mistake>,
}

/// Checks an answer against the encoding of `plain`, or with `is_decoding` against `plain` itself.
///
/// # Errors
/// The first difference. A line end that a program printed after its answer is not one.
pub fn check(plain: &str, notation: Notation, is_decoding: bool, answer: &str) -> Result<(), Difference> {
    let encoded = encode(plain, notation).unwrap_or_default();
    let expected = if is_decoding { plain } else { &encoded };
    let trimmed = answer.trim_end_matches(['\r', '\n']);
    if answer == expected || trimmed == expected {
        return Ok(());
    }
    let is_written_in = |other: &Notation| !is_decoding && encode(plain, *other).is_ok_and(|text| text == trimmed);
    let mistake = Notation::ALL.into_iter().find(is_written_in).map(Mistake::OtherNotation).or_else(|| {
        let question = Question { plain, encoded: &encoded, scheme: notation.into(), is_decoding };
        question.suspects(trimmed).into_iter().find_map(|mistake| match mistake.name {
            LAST_RUN_DROPPED => Some(Mistake::LastRunDropped),
            TOTALS => Some(Mistake::Totals),
            name => name.contains(OFF_BY_ONE).then_some(Mistake::OffByOne),
        })
    });
    let (position, expected, found) = first_difference(expected, trimmed);
    Err(Difference { position, expected, found, mistake })
}

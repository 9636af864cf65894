//! Run-length encoding as an assignment.

mod checker;
pub(crate) mod mistakes;
mod output;

pub(crate) use checker::first_difference;
pub use checker::{Checked, MAX_DIAGNOSED_BYTES, Question};

use self::{checker::printed_by, mistakes::ENCODERS};
use super::{Case, Exercise, Mark};
use crate::rules::{
    Dice,
    rle::{EXAMPLE, Scheme, compression},
    roll,
};

pub static EXERCISE: Exercise = Exercise {
    program: "rle",
    guidance: "The encoded text counts, in any notation, and so does the percentage if there is one.",
    has_console_format: true,
    cases,
    right: |input| {
        let encoded = Scheme::default().encode(input).unwrap_or_default();
        format!("{encoded}\n{}\n", compression(input.len(), encoded.len()).unwrap_or_default())
    },
    wrong: |input| {
        ENCODERS
            .iter()
            .map(|flawed| (flawed.mistake(), printed_by(&flawed.program, input, Scheme::default())))
            .collect()
    },
    mark,
};

fn cases(dice: &mut Dice) -> Vec<Case> {
    let mut cases = vec![
        Case::new("The worked example, which ends in a run of one", EXAMPLE),
        Case::new("Boundary: a single letter", "A"),
        Case::new("Boundary: one run, with a count of two digits", "ZZZZZZZZZZZZ"),
        Case::new("Boundary: no repeats, so the text grows", "ABCDE"),
        Case::new("Boundary: runs of two, so nothing is saved", "AABBCC"),
        Case::new("A letter that comes back starts a new run", "AAAABCCCAAA"),
        Case::new("Bad input: small letters are outside A to Z, and keep their case", "aaaAAAAb"),
    ];
    let letters = |dice: &mut Dice| random_runs(dice, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 6, 11);
    cases.extend((0..3).map(|_| Case::new("Random", letters(dice))));
    cases
}

/// From 3 to `most_runs` runs of some of the characters of `alphabet`, which has at least two.
pub(crate) fn random_runs(dice: &mut Dice, alphabet: &str, most_runs: usize, longest: usize) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let mut text = String::new();
    let mut at = roll(dice, alphabet.len());
    for _ in 0..3 + roll(dice, most_runs - 2) {
        at = (at + 1 + roll(dice, alphabet.len() - 1)) % alphabet.len();
        text.extend(std::iter::repeat_n(alphabet[at], 1 + roll(dice, longest)));
    }
    text
}

fn mark(plain: &str, printed: &str) -> Mark {
    let scheme = Scheme::default();
    let encoded = scheme.encode(plain).unwrap_or_default();
    Question { plain, encoded: &encoded, scheme, is_decoding: false }.check(printed).mark
}

//! Run-length encoding as an assignment.

mod checker;
mod mistakes;
mod percentage;
mod pieces;
mod question;
mod search;

pub use checker::{CheckedRle, MAX_DIAGNOSED_BYTES};
use games::{
    Dice,
    rle::{EXAMPLE, Scheme, compression},
    roll,
};
pub use question::RleQuestion;

use self::{
    mistakes::{ENCODERS, SHARE_LEFT},
    question::printed_by,
};
use crate::{
    case::{Attempt, Case, Console, Marker, Variant},
    dialogue::Dialogue,
    finding::{Doubt, Finding, Values},
    mistake::outputs,
    part::Part,
    scheme::Convention,
};

pub static MARKER: Marker = Marker {
    guidance: "You can also paste what each case printed. The encoded text counts, and so does the percentage.",
    cases,
    right: |input, _| {
        let encoded = Scheme::default().encode(input).unwrap_or_default();
        format!("{encoded}\n{}\n", compression(input.len(), encoded.len()).unwrap_or_default())
    },
    examine: |attempts| attempts.iter().map(examine).collect(),
    console: Some(Console {
        parts: &[Part::Runs, Part::Percentage],
        dialogues: &[Dialogue::Usual],
        typed: |input, _| input.into(),
        wrong: |input, _| outputs(&ENCODERS, |encoder| printed_by(encoder, input, Scheme::default())),
        read_case: |typed| match typed.trim() {
            line if !line.is_empty() && line.chars().all(|letter| letter.is_ascii_uppercase()) => Ok(line.into()),
            _ => Err("Type one line of capitals, A to Z.".into()),
        },
        sample_case: "WWWWBBW",
    }),
};

fn cases(dice: &mut Dice, _: Variant) -> Vec<Case> {
    let mut cases = vec![
        Case::new("The worked example, which ends in a run of one", EXAMPLE),
        Case::new("Boundary: a single letter", "A"),
        Case::new("Boundary: one run, with a count of two digits", "ZZZZZZZZZZZZ"),
        Case::new("Boundary: no repeats, so the text grows", "ABCDE"),
        Case::new("Boundary: runs of two, so nothing is saved", "AABBCC"),
        Case::new("A letter that comes back starts a new run", "AAAABCCCAAA"),
        Case::new("Bad input: small letters are outside A to Z, and keep their case", "aaaAAAAb").extra(),
    ];
    let letters = |dice: &mut Dice| random_runs(dice, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 6, 11);
    cases.extend((0..3).map(|_| Case::new("Random", letters(dice))));
    cases
}

/// From 3 to `most_runs` runs of some of the characters of `alphabet`, which has at least two.
pub fn random_runs(dice: &mut Dice, alphabet: &str, most_runs: usize, longest: usize) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let mut text = String::new();
    let mut at = roll(dice, alphabet.len());
    for _ in 0..3 + roll(dice, most_runs - 2) {
        at = (at + 1 + roll(dice, alphabet.len() - 1)) % alphabet.len();
        text.extend(std::iter::repeat_n(alphabet[at], 1 + roll(dice, longest)));
    }
    text
}

fn examine(&Attempt { input: plain, ref printout, .. }: &Attempt) -> Finding {
    let scheme = Scheme::default();
    let encoded = scheme.encode(plain).unwrap_or_default();
    let question = RleQuestion { plain, encoded: &encoded, scheme, is_decoding: false };
    let (mut finding, written_in) = question.examine(printout, true);
    if written_in.notation != scheme.notation && finding.values == Values::Right {
        finding.doubts.push(Doubt::Convention(Part::Runs, Convention::OtherNotation));
    }
    if finding.values == Values::Right && finding.matching.iter().any(|mistake| mistake.name == SHARE_LEFT) {
        finding.faults.clear();
        finding.doubts.push(Doubt::Convention(Part::Percentage, Convention::ShareLeft));
    }
    // The echo of a lone letter, and then a menu's "1.", would pass for a run.
    let answer = finding.found.first().map_or("", |place| &printout.text[place.clone()]);
    finding.is_in_step =
        answer.contains(char::is_numeric) && (plain.len() > 1 || !answer.contains(char::is_whitespace));
    let is_bad_input = plain.contains(|letter: char| !letter.is_ascii_uppercase());
    if is_bad_input && finding.values != Values::Right && finding.matching.is_empty() {
        finding = Finding::unclear(Doubt::Case("Does it refuse the small letters, or take them as capitals?".into()));
    }
    finding.with_ending(printout, Part::Percentage, false)
}

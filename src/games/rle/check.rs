//! "Check my answer": compares a student's output with the right one, and names the likely mistake.

use super::{Notation, Run, decode::Runs, encode};
use crate::games::text::{quoted, visible};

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
    let same = expected.chars().zip(trimmed.chars()).take_while(|(left, right)| left == right).count();
    let shown = |text: &str| match text.chars().skip(same).take(8).map(visible).collect::<String>() {
        rest if rest.is_empty() => "the end".into(),
        rest => quoted(&rest),
    };
    let mistake = if is_decoding {
        encode(trimmed, notation).ok().and_then(|answer| miscount(&encoded, notation, &answer))
    } else {
        let is_written_in = |other: &Notation| encode(plain, *other).is_ok_and(|text| text == trimmed);
        let other_notation = Notation::ALL.into_iter().find(is_written_in).map(Mistake::OtherNotation);
        other_notation.or_else(|| miscount(&encoded, notation, trimmed))
    };
    Err(Difference { position: same + 1, expected: shown(expected), found: shown(trimmed), mistake })
}

fn miscount(encoded: &str, notation: Notation, answer: &str) -> Option<Mistake> {
    let runs = || Runs::new(encoded, notation).flatten();
    let (_, last) = runs().last()?;
    if encoded.strip_suffix(last) == Some(answer) {
        return Some(Mistake::LastRunDropped);
    }
    // Compared as text, since a count that is one too low may be 0, which does not decode.
    let after_near_runs = runs().try_fold(answer, |rest, (run, _)| {
        [run.count + 1, run.count, run.count - 1].into_iter().find_map(|count| {
            let rest = rest.strip_prefix(&Run { count, ..run }.written(notation))?;
            (notation.count_first || !rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
        })
    });
    if after_near_runs == Some("") {
        return Some(Mistake::OffByOne);
    }
    // Totals name each character once, so a short answer is enough to tell.
    let totals: Vec<Run> = Runs::new(answer, notation).take(128).flatten().map(|(run, _)| run).collect();
    let total_of =
        |character| runs().filter(|(run, _)| run.character == character).map(|(run, _)| run.count).sum::<usize>();
    let covers_all = runs().all(|(run, _)| totals.iter().any(|total| total.character == run.character));
    (covers_all && totals.iter().all(|total| total.count == total_of(total.character))).then_some(Mistake::Totals)
}

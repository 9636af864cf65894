//! Checks an answer to a question of run-length encoding.

use games::rle::Scheme;
use text::grouped;

use super::{
    mistakes::{DECODERS, ENCODERS, RIGHT},
    pieces::Alphabet,
    question::{RleQuestion, difference, printed_by},
    search::Search,
};
use crate::{
    finding::{Doubt, Finding, Values},
    mark::{Mark, Outcome},
    mistake::{Mistake, distinguishing_input},
    part::Part,
    printout::Printout,
};

/// A longer text is only compared with the right answer, as each mistake is run in each notation.
pub const MAX_DIAGNOSED_BYTES: usize = 10_000;
/// A longer printout is also only compared with the right answer.
const MAX_DIAGNOSED_ANSWER: usize = 20 * MAX_DIAGNOSED_BYTES;
/// Texts to tell mistakes apart. The last one tells them all.
const PROBES: [&str; 3] = ["AAABBCCAA", "AAAABCCCAAA", "AAAAAAAAAAAABBBCCAAAA"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CheckedRle {
    pub mark: Mark,
    /// The scheme that the answer is in, if that is not the question's.
    pub other_scheme: Option<Scheme>,
    /// An input for which the mistakes that are named give different answers.
    pub probe: Option<String>,
}

impl RleQuestion<'_> {
    /// "Check my answer". It needs no percentage, but checks one that is there.
    pub fn check(self, printed: &str) -> CheckedRle {
        let is_exact = [printed, printed.trim_end_matches(['\r', '\n'])].contains(&self.expected());
        let line = self.plain.trim_end_matches(['\r', '\n']);
        if !is_exact && line.len() < self.plain.len() && !line.is_empty() && !self.is_decoding {
            let encoded = self.scheme.encode(line).unwrap_or_default();
            let mut checked = RleQuestion { plain: line, encoded: &encoded, ..self }.check(printed);
            let note =
                "The input ends with a line break. It is left out here, as it is by a program that reads a line.";
            checked.mark.notes.push(note.into());
            return checked;
        }
        if self.plain.len() > MAX_DIAGNOSED_BYTES || printed.len() > MAX_DIAGNOSED_ANSWER {
            return self.compare(printed).mark_alone(printed).into();
        }
        if is_exact {
            return Mark::of(Outcome::Right).into();
        }

        let printout = Printout::pasted(printed);
        let (finding, written_in) = self.examine(&printout, false);
        let mut mark = finding.with_ending(&printout, Part::Percentage, true).mark_alone(printed);
        let other_scheme = (written_in != self.scheme).then_some(written_in);
        if let Some(other) = other_scheme {
            mark.notes.push(format!("It is written in another notation: {}.", other.describe()));
        }
        CheckedRle { probe: self.probe(written_in, &mark.diagnoses), mark, other_scheme }
    }

    /// Where an answer worked out by hand first goes wrong, such as "run 2", and the mistakes that give it.
    /// Returns `None` for a right answer.
    pub(crate) fn first_wrong_place(self, typed: &str) -> Option<(String, Vec<Mistake>)> {
        let alphabet = Alphabet::of(self.plain, !self.is_decoding);
        let given = alphabet.cut(typed).texts();
        let expected = alphabet.cut(self.expected()).texts();
        let same = expected.iter().zip(&given).take_while(|(expected, given)| expected == given).count();
        let place = if self.is_decoding { format!("character {}", same + 1) } else { format!("run {}", same / 2 + 1) };
        let all = self.wrong_answers(self.scheme, typed.len());
        let suspects = all.iter().filter(|wrong| alphabet.cut(&wrong.text).texts() == given).map(|wrong| wrong.mistake);
        (given != expected).then(|| (place, suspects.collect()))
    }

    /// What the printout shows, and the scheme that its answer is written in.
    pub(super) fn examine(self, printout: &Printout, needs_percentage: bool) -> (Finding, Scheme) {
        let text = &printout.text;
        let input = if self.is_decoding { self.encoded } else { self.plain };
        if printout.is_pasted && text.trim_end().strip_suffix(input).is_some_and(is_lone_prompt) {
            let doubt = Doubt::Case("This stops at the input, so paste the rest too. Is the rest right?".into());
            return (Finding::unclear(doubt), self.scheme);
        }
        let alphabet = Alphabet::of(self.plain, !self.is_decoding);
        let search = Search { question: self, text, alphabet: &alphabet, pieces: alphabet.cut(text), needs_percentage };
        let mut schemes = vec![self.scheme];
        if !self.is_decoding {
            schemes.extend(self.scheme.restyled().filter(|&other| other != self.scheme));
        }
        let right = schemes.iter().find_map(|&scheme| search.right(scheme));
        let found = right.or_else(|| schemes.iter().find_map(|&scheme| search.mistaken(scheme)));
        found.unwrap_or_else(|| (search.unexplained(), self.scheme))
    }

    /// For a long text, the answer must be there letter for letter.
    fn compare(self, printed: &str) -> Finding {
        let expected = self.expected();
        let stands_apart = |&(at, _): &(usize, &str)| {
            !printed[..at].ends_with(char::is_alphanumeric)
                && !printed[at + expected.len()..].starts_with(char::is_alphanumeric)
        };
        if printed.match_indices(expected).any(|found| stands_apart(&found)) {
            return Finding::of(Values::Right);
        }
        let limit = format!("Mistakes are looked for only in texts of up to {} bytes.", grouped(MAX_DIAGNOSED_BYTES));
        let sentence = difference(expected, printed.trim_end_matches(['\r', '\n']));
        Finding { notes: vec![limit], ..Finding::wrong(sentence) }
    }

    fn probe(self, scheme: Scheme, named: &[Mistake]) -> Option<String> {
        if self.is_decoding {
            let decoders = || DECODERS.iter().filter(|flawed| named.contains(&flawed.mistake()));
            let inputs = PROBES.map(|plain| RIGHT.encode(plain, scheme));
            return distinguishing_input(inputs, |input| {
                decoders().map(|flawed| flawed.program.decode(input, scheme)).collect()
            });
        }
        let encoders = || ENCODERS.iter().filter(|flawed| named.contains(&flawed.mistake()));
        distinguishing_input(PROBES.map(String::from), |input| {
            encoders().map(|flawed| printed_by(&flawed.program, input, scheme)).collect()
        })
    }
}

impl From<Mark> for CheckedRle {
    fn from(mark: Mark) -> Self {
        Self { mark, other_scheme: None, probe: None }
    }
}

fn is_lone_prompt(text: &str) -> bool {
    text.contains(char::is_alphabetic) && text.ends_with([' ', ':', '\n']) && !text.contains(char::is_numeric)
}

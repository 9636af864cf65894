//! A question of run-length encoding, with its right answer and each mistake's.

use games::rle::{Binary, Scheme, Style, writer::Writer};
use text::{
    number::{grouped, two_decimals},
    quoted, visible,
};

use super::{
    mistakes::{DECODERS, Decoder, ENCODERS, Encoder, RIGHT},
    pieces::Alphabet,
    search::Search,
};
use crate::{
    Flawed, Mark, Mistake,
    finding::{Doubt, Finding, Values},
    printout::Printout,
    telling_apart,
};

/// A longer text is only compared with the right answer, as each mistake is run in each notation.
pub const MAX_DIAGNOSED_BYTES: usize = 10_000;
/// The same goes for a longer answer.
const MAX_DIAGNOSED_ANSWER: usize = 20 * MAX_DIAGNOSED_BYTES;
/// Texts to tell mistakes apart. The last one tells them all.
const PROBES: [&str; 3] = ["AAABBCCAA", "AAAABCCCAAA", "AAAAAAAAAAAABBBCCAAAA"];

/// A text and its encoding, of which one was given and the other is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question<'a> {
    pub plain: &'a str,
    pub encoded: &'a str,
    pub scheme: Scheme,
    pub is_decoding: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Checked {
    pub mark: Mark,
    /// The scheme that the answer is in, if that is not the question's.
    pub other_scheme: Option<Scheme>,
    /// An input for which the mistakes that are named give different answers.
    pub probe: Option<String>,
}

/// What a program with one mistake prints.
pub(super) struct WrongAnswer {
    pub mistake: Mistake,
    pub text: String,
    pub percentage: Option<f64>,
}

impl Question<'_> {
    /// "Check my answer". It needs no percentage, but checks one that is there.
    ///
    /// ```
    /// use chalkbox::games::rle::{Scheme, exercise::Question};
    /// let question = Question { plain: "AAABCC", encoded: "A3B1C2", scheme: Scheme::default(), is_decoding: false };
    /// assert_eq!(question.check("Output: A3B4C6").mark.diagnoses()[0].name, "The count is never reset");
    /// ```
    pub fn check(self, printed: &str) -> Checked {
        let is_exact = [printed, printed.trim_end_matches(['\r', '\n'])].contains(&self.expected());
        let line = self.plain.trim_end_matches(['\r', '\n']);
        if !is_exact && line.len() < self.plain.len() && !line.is_empty() && !self.is_decoding {
            let encoded = self.scheme.encode(line).unwrap_or_default();
            let mut checked = Question { plain: line, encoded: &encoded, ..self }.check(printed);
            let note =
                "The input ends with a line break. It is left out here, as it is by a program that reads a line.";
            checked.mark.notes.push(note.into());
            return checked;
        }
        if self.plain.len() > MAX_DIAGNOSED_BYTES || printed.len() > MAX_DIAGNOSED_ANSWER {
            return self.compare(printed).mark_alone(printed).into();
        }
        if is_exact {
            return Finding { harmless: self.suspects(self.expected()), ..Finding::of(Values::Right) }
                .mark_alone(printed)
                .into();
        }

        let printout = Printout::pasted(printed);
        let (finding, written_in) = self.examine(&printout, false);
        let mut mark = finding.minding(&printout, false).mark_alone(printed);
        let other_scheme = (written_in != self.scheme).then_some(written_in);
        if let Some(other) = other_scheme {
            mark.notes.push(format!("It is written in another notation: {}.", other.describe()));
        }
        Checked { probe: self.probe(written_in, mark.diagnoses()), mark, other_scheme }
    }

    /// The mistakes that give exactly `answer` in the question's own scheme.
    pub fn suspects(self, answer: &str) -> Vec<Mistake> {
        let all = self.wrong_answers(self.scheme, answer.len());
        all.into_iter().filter(|wrong| wrong.text == answer).map(|wrong| wrong.mistake).collect()
    }

    /// For an answer that was worked out by hand: where it first goes wrong, if it does, and the mistakes that give it.
    pub fn first_wrong_place(self, typed: &str) -> (Option<String>, Vec<Mistake>) {
        let alphabet = Alphabet::of(self.plain, !self.is_decoding);
        let given = alphabet.cut(typed).texts();
        let expected = alphabet.cut(self.expected()).texts();
        let same = expected.iter().zip(&given).take_while(|(expected, given)| expected == given).count();
        let place = if self.is_decoding { format!("character {}", same + 1) } else { format!("run {}", same / 2 + 1) };
        let all = self.wrong_answers(self.scheme, typed.len());
        let suspects = all.iter().filter(|wrong| alphabet.cut(&wrong.text).texts() == given).map(|wrong| wrong.mistake);
        ((given != expected).then_some(place), suspects.collect())
    }

    /// Also returns the scheme that the answer is written in.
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

    pub(super) fn expected(&self) -> &str {
        if self.is_decoding { self.plain } else { self.encoded }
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
        let sentence = difference(first_difference(expected, printed.trim_end_matches(['\r', '\n'])));
        Finding { notes: vec![limit], ..Finding::of(Values::Wrong(sentence)) }
    }

    /// Split into short counts, a wrong run can be vast, so an answer stops once it is too long for the printout.
    pub(super) fn wrong_answers(self, scheme: Scheme, printed_bytes: usize) -> Vec<WrongAnswer> {
        if self.is_decoding {
            let decode = |flawed: &Flawed<Decoder>| WrongAnswer {
                mistake: flawed.mistake(),
                text: flawed.program.decode(self.encoded, scheme),
                percentage: None,
            };
            return DECODERS.iter().map(decode).collect();
        }
        let encode = |flawed: &Flawed<Encoder>| {
            let text = flawed.program.write_to(Writer::up_to(4 * printed_bytes + 16, scheme), self.plain);
            WrongAnswer {
                mistake: flawed.mistake(),
                percentage: Some(percentage_by(&flawed.program, self.plain, &text)),
                text,
            }
        };
        ENCODERS.iter().map(encode).collect()
    }

    /// The page's own percentage comes first. A program counts the characters that it writes, where an exam counts
    /// bits.
    pub(super) fn percentages(self, scheme: Scheme) -> Vec<f64> {
        let encoded = RIGHT.encode(self.plain, scheme);
        let mut all = Vec::new();
        if self.scheme.is_counted_in_bits()
            && let Ok(bits) = Binary::of(&encoded, scheme)
        {
            all.push((RIGHT.percentage)(bits.plain_bits() as i64, bits.encoded_bits() as i64));
        }
        let bare = RIGHT.encode(self.plain, Scheme { style: Style::Plain, ..scheme });
        all.extend([bare, encoded].map(|encoded| percentage_by(&RIGHT, self.plain, &encoded)));
        all
    }

    fn probe(self, scheme: Scheme, named: &[Mistake]) -> Option<String> {
        if self.is_decoding {
            let decoders = || DECODERS.iter().filter(|flawed| named.contains(&flawed.mistake()));
            let inputs = PROBES.map(|plain| RIGHT.encode(plain, scheme));
            return telling_apart(inputs, |input| {
                decoders().map(|flawed| flawed.program.decode(input, scheme)).collect()
            });
        }
        let encoders = || ENCODERS.iter().filter(|flawed| named.contains(&flawed.mistake()));
        telling_apart(PROBES.map(String::from), |input| {
            encoders().map(|flawed| printed_by(&flawed.program, input, scheme)).collect()
        })
    }
}

impl From<Mark> for Checked {
    fn from(mark: Mark) -> Self {
        Self { mark, other_scheme: None, probe: None }
    }
}

fn percentage_by(encoder: &Encoder, plain: &str, encoded: &str) -> f64 {
    (encoder.percentage)(plain.len().max(1) as i64, encoded.len() as i64)
}

/// The encoded text, and then the percentage.
pub(super) fn printed_by(encoder: &Encoder, plain: &str, scheme: Scheme) -> String {
    let encoded = encoder.encode(plain, scheme);
    format!("{encoded}\n{}\n", percent(percentage_by(encoder, plain, &encoded)))
}

pub(super) fn percent(percentage: f64) -> String {
    two_decimals((percentage * 100.0).round() as i64, 100).unwrap_or_default() + "%"
}

fn is_lone_prompt(text: &str) -> bool {
    text.contains(char::is_alphabetic) && text.ends_with([' ', ':', '\n']) && !text.contains(char::is_numeric)
}

pub(super) fn difference((position, expected, found): (usize, String, String)) -> String {
    format!("It first differs at position {position}: expected {expected}, but found {found}.")
}

/// The position, counted in characters from 1, and what each text has there.
pub fn first_difference(expected: &str, answer: &str) -> (usize, String, String) {
    let same = expected.chars().zip(answer.chars()).take_while(|(left, right)| left == right).count();
    let shown = |text: &str| match text.chars().skip(same).take(8).map(visible).collect::<String>() {
        rest if rest.is_empty() => "the end".into(),
        rest => quoted(&rest),
    };
    (same + 1, shown(expected), shown(answer))
}

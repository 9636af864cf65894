//! "Check my answer": compares what a program printed with the right answer, and with each mistake's.

use super::{
    mistakes::{DECODERS, ENCODERS, Encoder, RIGHT},
    output::{Found, Percentage, Setting},
};
use crate::{
    marking::{Mark, Mistake, Outcome, printout::Printout, telling_apart},
    rules::rle::{Binary, Scheme, Style, compression, styled::is_separator, writer::Writer},
    text::{
        clipped,
        number::{grouped, two_decimals},
        quoted, visible,
    },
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
#[non_exhaustive]
pub struct Checked {
    pub mark: Mark,
    /// The scheme that the answer is in, if that is not the question's.
    pub other_scheme: Option<Scheme>,
    /// An input for which the mistakes that are named give different answers.
    pub probe: Option<String>,
}

impl Question<'_> {
    /// ```
    /// use chalkbox::games::rle::{Scheme, exercise::Question};
    /// let question = Question { plain: "AAABCC", encoded: "A3B1C2", scheme: Scheme::default(), is_decoding: false };
    /// assert_eq!(question.check("Output: A3B4C6").mark.diagnoses()[0].name, "The count is never reset");
    /// ```
    pub fn check(self, printed: &str) -> Checked {
        if [printed, printed.trim_end_matches(['\r', '\n'])].contains(&self.expected()) {
            return self.judge(self.expected(), None);
        }
        let line = self.plain.trim_end_matches(['\r', '\n']);
        if line.len() < self.plain.len() && !line.is_empty() && !self.is_decoding {
            let encoded = self.scheme.encode(line).unwrap_or_default();
            let mut checked = Question { plain: line, encoded: &encoded, ..self }.check(printed);
            checked.mark.notes.push(
                "The input ends with a line break. It is left out here, as it is by a program that reads a line."
                    .into(),
            );
            return checked;
        }

        let printout = Printout::of(printed);
        let Found { answer, percentage } = self.find(printed, &printout.lines);
        let mut checked = match answer {
            Some(answer) => self.judge(answer, percentage.as_ref()),
            None => {
                Mark::of(Outcome::Unread("No answer was found in this, beside the input and its prompt.".into())).into()
            }
        };
        checked.mark.taken = answer.filter(|answer| answer.trim() != printed.trim()).map(|answer| {
            let answer = if answer.is_empty() { "nothing".into() } else { clipped(answer, 200) };
            percentage.map_or(answer.clone(), |percentage| format!("{answer}, and {}", percentage.text))
        });
        Checked { mark: checked.mark.minding(printout.crash), ..checked }
    }

    /// The mistakes that give exactly `answer` in the question's own scheme.
    pub(crate) fn suspects(self, answer: &str) -> Vec<Mistake> {
        if self.is_decoding {
            let suspects = DECODERS.iter().filter(|flawed| flawed.program.decode(self.encoded, self.scheme) == answer);
            return suspects.map(|flawed| flawed.mistake()).collect();
        }
        self.flawed_encoders(self.scheme, answer, None)
    }

    fn expected(&self) -> &str {
        if self.is_decoding { self.plain } else { self.encoded }
    }

    fn find<'a>(self, printed: &'a str, lines: &[&'a str]) -> Found<'a> {
        if self.expected().contains('\n')
            || self.plain.len() > MAX_DIAGNOSED_BYTES
            || printed.len() > MAX_DIAGNOSED_ANSWER
        {
            // Lines cannot be told apart here, so the answer is known only when it is the right one.
            let stands_apart = |&(at, right): &(usize, &str)| {
                (at == 0 || printed[..at].ends_with('\n') || printed[..at].ends_with(": "))
                    && printed[at + right.len()..]
                        .lines()
                        .take(2)
                        .all(|line| line.is_empty() || line.contains([':', '%']))
            };
            let right = printed.match_indices(self.expected()).find(stands_apart).map(|(_, right)| right);
            return Found { answer: right.or(Some(printed.trim_end_matches(['\r', '\n']))), percentage: None };
        }
        let input = if self.is_decoding { self.encoded } else { self.plain };
        Setting { input, plain: self.plain, is_decoding: self.is_decoding }.find(lines)
    }

    fn judge(self, answer: &str, percentage: Option<&Percentage>) -> Checked {
        let mut mark = Mark::of(self.outcome(self.scheme, self.expected(), answer, percentage));
        if self.plain.len() > MAX_DIAGNOSED_BYTES {
            let limit =
                format!("Mistakes are looked for only in texts of up to {} bytes.", grouped(MAX_DIAGNOSED_BYTES));
            mark.notes.extend((!mark.is_right()).then_some(limit));
            return mark.into();
        }
        if answer.len() > MAX_DIAGNOSED_ANSWER {
            return mark.into();
        }
        mark.suspects = if self.is_decoding {
            self.suspects(answer)
        } else {
            self.flawed_encoders(self.scheme, answer, percentage)
        };
        let is_in_own_scheme = self.is_decoding || self.is_same(self.scheme, self.encoded, answer);
        let other_scheme = if is_in_own_scheme { None } else { self.other_scheme(answer, percentage, &mark.suspects) };
        if let Some(other) = other_scheme {
            mark.outcome = self.outcome(other, &RIGHT.encode(self.plain, other), answer, percentage);
            mark.notes.push(format!("It is written in another notation: {}.", other.describe()));
            let doubt =
                |mistake: &Mistake| format!("If that was not meant, this gives the same answer: {}.", mistake.name);
            mark.notes.extend(mark.suspects.iter().map(doubt));
            let more: Vec<Mistake> = self.flawed_encoders(other, answer, percentage);
            mark.suspects.retain(|mistake| !more.contains(mistake));
            mark.suspects.extend(more);
        }
        mark.notes.extend(percentage.filter(|_| mark.is_right()).map(|_| "The percentage is right too.".into()));
        let probe = self.probe(other_scheme.unwrap_or(self.scheme), mark.diagnoses());
        Checked { mark, other_scheme, probe }
    }

    /// A scheme in which the answer is right, or else, while it is unexplained, one in which a mistake gives it.
    fn other_scheme(self, answer: &str, percentage: Option<&Percentage>, suspects: &[Mistake]) -> Option<Scheme> {
        let is_right = |&other: &Scheme| self.is_same(other, &RIGHT.encode(self.plain, other), answer);
        let is_explained =
            |&other: &Scheme| suspects.is_empty() && !self.flawed_encoders(other, answer, percentage).is_empty();
        self.scheme.restyled().find(is_right).or_else(|| self.scheme.restyled().find(is_explained))
    }

    fn flawed_encoders(self, scheme: Scheme, answer: &str, percentage: Option<&Percentage>) -> Vec<Mistake> {
        let gives_it = |encoder: &Encoder| {
            // Split into short counts, a wrong run can be vast. No spacing makes up for this much more than the answer.
            let encoded = encoder.write_to(Writer::up_to(2 * answer.len() + 16, scheme), self.plain);
            self.is_same(scheme, &encoded, answer)
                && percentage.is_none_or(|given| given.is(percentage_by(encoder, self.plain, &encoded)))
        };
        ENCODERS.iter().filter(|flawed| gives_it(&flawed.program)).map(|flawed| flawed.mistake()).collect()
    }

    fn outcome(self, scheme: Scheme, expected: &str, answer: &str, percentage: Option<&Percentage>) -> Outcome {
        if !self.is_same(scheme, expected, answer) {
            let (position, expected, found) = first_difference(expected, answer);
            return Outcome::Wrong(format!(
                "It first differs at position {position}: expected {expected}, but found {found}."
            ));
        }
        // A program counts the characters that it writes, where an exam counts bits.
        let in_bits = || Binary::of(expected, scheme).ok().filter(|_| scheme.is_counted_in_bits());
        let is_right = |given: &Percentage| {
            given.is(percentage_by(&RIGHT, self.plain, expected))
                || in_bits().is_some_and(|bits| {
                    given.is((RIGHT.percentage)(bits.plain_bits() as i64, bits.encoded_bits() as i64))
                })
        };
        match percentage.filter(|given| !is_right(given)) {
            Some(given) => {
                let right = compression(self.plain.len(), expected.len()).unwrap_or_default();
                Outcome::Wrong(format!("The runs are right, but the percentage should be {right}, not {}.", given.text))
            }
            None => Outcome::Right,
        }
    }

    /// Beyond the plain style, the spaces, commas and quotation marks between the parts are a matter of taste.
    fn is_same(self, scheme: Scheme, expected: &str, answer: &str) -> bool {
        let parts = |text: &str| -> Vec<String> {
            let is_gap = |c: char| is_separator(c) || ("'\"[]".contains(c) && !self.plain.contains(c));
            let text = text.replace('(', " ( ").replace(')', " ) ");
            text.split(is_gap).filter(|part| !part.is_empty()).map(String::from).collect()
        };
        let is_loose = scheme.style != Style::Plain && !self.is_decoding && self.plain.len() <= MAX_DIAGNOSED_BYTES;
        expected == answer || (is_loose && parts(expected) == parts(answer))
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
    let hundredths = (percentage_by(encoder, plain, &encoded) * 100.0).round() as i64;
    format!("{encoded}\n{}%\n", two_decimals(hundredths, 100).unwrap_or_default())
}

/// The position, counted in characters from 1, and what each text has there.
pub(crate) fn first_difference(expected: &str, answer: &str) -> (usize, String, String) {
    let same = expected.chars().zip(answer.chars()).take_while(|(left, right)| left == right).count();
    let shown = |text: &str| match text.chars().skip(same).take(8).map(visible).collect::<String>() {
        rest if rest.is_empty() => "the end".into(),
        rest => quoted(&rest),
    };
    (same + 1, shown(expected), shown(answer))
}

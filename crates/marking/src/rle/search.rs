//! Looks in one printout for a question's right answer, and for each mistake's.

use std::ops::Range;

use games::rle::{Scheme, Style};
use text::quoted;

use super::{
    mistakes::RIGHT,
    percentage::{self, Likeness, Number},
    pieces::{Alphabet, Pieces},
    question::{RleQuestion, WrongAnswer, difference, percent},
};
use crate::{
    finding::{Doubt, Finding, Values},
    part::Part,
    scan::stretches,
    scheme::Convention,
};

/// What a language writes for a variable that has no value yet.
const NOTHINGS: [&str; 3] = ["null", "None", "undefined"];

pub struct Search<'a> {
    pub question: RleQuestion<'a>,
    pub text: &'a str,
    pub alphabet: &'a Alphabet,
    pub pieces: Pieces<'a>,
    pub needs_percentage: bool,
}

impl Search<'_> {
    /// Looks for the right answer in `scheme`. Also returns the scheme with the style that the printout really uses.
    pub fn right(&self, scheme: Scheme) -> Option<(Finding, Scheme)> {
        let question = self.question;
        let expected =
            if scheme == question.scheme { question.expected().into() } else { scheme.encode(question.plain).ok()? };
        let place = self.find(&expected)?;
        let may_be_echo = self.may_be_echo(&expected, scheme);
        let scheme = self.laid_out(scheme, &expected, &place);
        let wrong = question.wrong_answers(scheme, self.text.len());
        let right_pieces = self.alphabet.cut(&expected).texts();
        let (same, others): (Vec<WrongAnswer>, Vec<WrongAnswer>) =
            wrong.into_iter().partition(|wrong| self.alphabet.cut(&wrong.text).texts() == right_pieces);

        let mut finding = Finding::of(Values::Right).at(place.clone());
        // A program that shows its working prints the start of its answer before the whole.
        let is_rival = |wrong: &WrongAnswer| {
            let other = self.find(&wrong.text).filter(|other| {
                other.start > place.end || (other.end < place.start && !expected.starts_with(&wrong.text))
            });
            other.is_some_and(|other| other.len() > 3 && 2 * other.len() > place.len())
        };
        if others.iter().any(is_rival) {
            finding.doubts.push(Doubt::Habit("It also prints a wrong answer. Is the marked one its result?"));
        }
        if question.is_decoding {
            finding.harmless = same.iter().map(|wrong| wrong.mistake).collect();
        } else {
            self.examine_percentage(&mut finding, &question.percentages(scheme), &same);
        }
        let has_percentage = finding.faults.is_empty() && finding.found.len() > 1 && self.text.contains('%');
        (!may_be_echo || (has_percentage && !self.pieces.has_run())).then_some((finding, scheme))
    }

    /// Like [`Self::right`], but looks for each mistake's answer.
    pub fn mistaken(&self, scheme: Scheme) -> Option<(Finding, Scheme)> {
        let all = self.question.wrong_answers(scheme, self.text.len());
        let found = all
            .iter()
            .filter(|wrong| !self.may_be_echo(&wrong.text, scheme))
            .filter_map(|wrong| Some((self.find(&wrong.text)?, &wrong.text)));
        let (place, answer) = found.max_by_key(|(place, _)| (place.len(), place.start))?;
        let right = if self.question.is_decoding {
            self.question.plain.into()
        } else {
            scheme.encode(self.question.plain).ok()?
        };
        let mut finding = Finding::wrong(difference(&right, answer));
        let numbers = percentage::numbers(self.text, &place);
        // What was found may be only the echo, beside an empty answer.
        let is_input = answer == self.question.plain;
        let gives_it = |wrong: &&WrongAnswer| match is_input {
            true => (wrong.text == *answer || wrong.text.is_empty()) && could_print(wrong, &numbers),
            false => wrong.text == *answer,
        };
        if is_input {
            finding.values = Values::Missing(format!("The answer {} was not found.", quoted(&right)));
        }
        finding.matching = all.iter().filter(gives_it).map(|wrong| wrong.mistake).collect();
        let scheme = self.laid_out(scheme, answer, &place);
        Some((self.with_own_percentage(finding.at(place), answer), scheme))
    }

    pub fn unexplained(&self) -> Finding {
        let expected = self.question.expected();
        if let Some(place) = self.likely_answer() {
            let answer = &self.text[place.clone()];
            return self.with_own_percentage(Finding::wrong(difference(expected, answer)).at(place), answer);
        }
        let Some((place, end)) = self.pieces.find_start(&self.alphabet.cut(expected)) else {
            let mut finding = Finding::missing(format!("The answer {} was not found.", quoted(expected)));
            if !self.pieces.has_run() {
                let numbers = percentage::numbers(self.text, &(0..0));
                let all = self.question.wrong_answers(self.question.scheme, self.text.len());
                let silent = all.iter().filter(|wrong| wrong.text.is_empty() && could_print(wrong, &numbers));
                finding.matching = silent.map(|wrong| wrong.mistake).collect();
            }
            return finding;
        };
        let rest = self.text[place.end..].lines().next().unwrap_or_default().trim_end();
        if end == expected.len() && rest.is_empty() {
            return Finding::wrong("The answer is there, but with more runs beside it.").at(place);
        }
        Finding::wrong(difference(expected, &format!("{}{rest}", &expected[..end]))).at(place)
    }

    fn find(&self, answer: &str) -> Option<Range<usize>> {
        self.pieces.find(&self.alphabet.cut(answer)).filter(|place| self.nothing_before(place).is_none())
    }

    /// Where `null` or the like starts, if it is joined to the front of what is at `place`.
    fn nothing_before(&self, place: &Range<usize>) -> Option<usize> {
        NOTHINGS.iter().find_map(|word| self.text[..place.start].strip_suffix(word)).map(str::len)
    }

    /// The longest stretch that has the text's own letters and counts, and nothing else.
    fn likely_answer(&self) -> Option<Range<usize>> {
        let RleQuestion { plain, scheme, is_decoding, .. } = self.question;
        let is_run = |place: &Range<usize>| {
            let written = &self.text[place.clone()];
            written.contains(char::is_numeric)
                && written.contains(char::is_alphabetic)
                && written.trim_matches(char::is_numeric).len() > 2
        };
        let all = stretches(self.text, |character| character.is_ascii_digit() || plain.contains(character));
        let place = all
            .into_iter()
            .filter(is_run)
            .max_by_key(Range::len)
            .filter(|_| !is_decoding && scheme.style == Style::Plain)?;
        Some(self.nothing_before(&place).unwrap_or(place.start)..place.end)
    }

    /// A wrong `answer` costs only the runs if the percentage is right for it.
    fn with_own_percentage(&self, mut finding: Finding, answer: &str) -> Finding {
        let numbers = percentage::numbers(self.text, &finding.found[0]);
        let exact = (RIGHT.percentage)(self.question.plain.len().max(1) as i64, answer.len() as i64);
        if numbers.iter().all(|number| !number.is_percentage) {
            finding.faults.extend(self.needs_percentage.then(|| (Part::Percentage, "No percentage was found.".into())));
        } else if is_printed(exact, &numbers)
            || is_printed(self.question.percentages(self.question.scheme)[0], &numbers)
        {
            finding.still_right.push(Part::Percentage);
        }
        finding
    }

    /// With its counts of 1 left out, an answer may have no count at all, and so look like the echo of the input.
    fn may_be_echo(&self, answer: &str, scheme: Scheme) -> bool {
        scheme != self.question.scheme && !answer.contains(char::is_numeric) && self.text.trim() != answer
    }

    /// Works out an answer's style from its gaps, such as `A3 B1` or `A 3 B 1`.
    fn laid_out(&self, scheme: Scheme, answer: &str, place: &Range<usize>) -> Scheme {
        let written = &self.text[place.clone()];
        let pieces = self.alphabet.cut(answer).texts();
        let style = match written.split_whitespace().count() {
            _ if self.question.is_decoding || written == answer => return scheme,
            _ if self.text[..place.start].trim_end_matches(['\'', '"']).ends_with('(') => Style::Brackets,
            1 => Style::Plain,
            parts if parts >= pieces.len() => Style::Pairs,
            _ => Style::Spaced,
        };
        let other = Scheme { style, ..scheme };
        let cut = |scheme: Scheme| {
            self.alphabet.cut(&scheme.encode(self.question.plain).unwrap_or_default()).texts().concat()
        };
        if cut(other) == cut(scheme) { other } else { scheme }
    }

    /// Adds the percentage to `finding`. `same` has the mistakes that still get the runs right.
    fn examine_percentage(&self, finding: &mut Finding, right: &[f64], same: &[WrongAnswer]) {
        let numbers = percentage::numbers(self.text, &finding.found[0]);
        let has_percentage = numbers.iter().any(|number| number.is_percentage);
        // Once one number is marked as a percentage, an unmarked one is only a size.
        let candidates = numbers.iter().filter(|number| number.is_percentage || !has_percentage);
        let likenesses = candidates
            .flat_map(|number| right.iter().filter_map(move |&exact| Some((number.likeness(exact)?, number))));
        let best = likenesses.min_by_key(|&(likeness, _)| likeness);

        let is_right = |wrong: &WrongAnswer| {
            wrong.percentage.is_some_and(|wrong| right.iter().any(|exact| (wrong - exact).abs() < 0.005))
        };
        for wrong in same {
            let is_shown = wrong.percentage.is_some_and(|exact| is_printed(exact, &numbers));
            let is_unasked = !has_percentage && !self.needs_percentage;
            let is_found = best.is_some_and(|(likeness, _)| likeness != Likeness::WithoutSign);
            if is_right(wrong) || is_unasked || (is_shown && is_found) {
                finding.harmless.push(wrong.mistake);
            } else if is_shown {
                finding.matching.push(wrong.mistake);
            }
        }
        let Some((likeness, number)) = best else {
            let sentence = format!("The runs are right, but the percentage, {}, was not found.", percent(right[0]));
            if has_percentage || self.needs_percentage {
                finding.faults.push((Part::Percentage, sentence));
                finding
                    .found
                    .extend(numbers.iter().find(|number| number.is_percentage).map(|number| number.place.clone()));
            }
            return;
        };
        if likeness != Likeness::Same && !has_percentage && !self.needs_percentage {
            return;
        }
        finding.found.push(number.place.clone());
        let convention = match likeness {
            Likeness::Same => None,
            Likeness::Unlabelled => Some(Convention::Unlabelled),
            Likeness::CutOff => Some(Convention::CutOff),
            Likeness::WithoutSign => Some(Convention::WithoutSign),
        };
        finding.doubts.extend(convention.map(|convention| Doubt::Convention(Part::Percentage, convention)));
        if !self.needs_percentage && likeness == Likeness::Same {
            finding.notes.push("The percentage is right too.".into());
        }
    }
}

fn is_printed(percentage: f64, numbers: &[Number]) -> bool {
    let has_percentage = numbers.iter().any(|number| number.is_percentage);
    let mut candidates = numbers.iter().filter(|number| number.is_percentage || !has_percentage);
    candidates.any(|number| number.likeness(percentage) == Some(Likeness::Same))
}

/// Whether a mistake's percentage is among the `numbers`, if any of them is marked as one.
fn could_print(wrong: &WrongAnswer, numbers: &[Number]) -> bool {
    let is_near = |exact: f64| numbers.iter().any(|number| number.is_percentage && number.likeness(exact).is_some());
    !numbers.iter().any(|number| number.is_percentage) || wrong.percentage.is_none_or(is_near)
}

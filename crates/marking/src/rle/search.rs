//! Looks in one printout for a question's right answer, and for each mistake's.

use std::ops::Range;

use games::rle::{Scheme, Style};
use text::quoted;

use super::{
    percentage::{self, Likeness, Number},
    pieces::{Alphabet, Pieces},
    question::{RleQuestion, WrongAnswer, difference, percent},
};
use crate::finding::{Doubt, Finding, Values};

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
        let comes_later = |wrong: &WrongAnswer| {
            let later = self.find(&wrong.text).filter(|later| later.start > place.end);
            later.is_some_and(|later| later.len() > 3 && 2 * later.len() > place.len())
        };
        if others.iter().any(comes_later) {
            finding
                .doubts
                .push(Doubt::Case("A wrong answer follows the right one. Is the marked one its result?".into()));
        }
        if question.is_decoding {
            finding.harmless = same.iter().map(|wrong| wrong.mistake).collect();
        } else {
            self.examine_percentage(&mut finding, &question.percentages(scheme), &same);
        }
        let has_percentage = finding.found.len() > 1;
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
        let is_there = |wrong: &WrongAnswer| wrong.text == *answer || (is_input && wrong.text.is_empty());
        let gives_it = |wrong: &&WrongAnswer| is_there(wrong) && could_print(wrong, &numbers);
        finding.matching = all.iter().filter(gives_it).map(|wrong| wrong.mistake).collect();
        let scheme = self.laid_out(scheme, answer, &place);
        finding.found.push(place);
        Some((finding, scheme))
    }

    pub fn unexplained(&self) -> Finding {
        let expected = self.question.expected();
        let Some((place, end)) = self.pieces.find_start(&self.alphabet.cut(expected)) else {
            let mut finding = Finding::wrong(format!("The answer {} was not found.", quoted(expected)));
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
        self.pieces.find(&self.alphabet.cut(answer))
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
                finding.values = Values::Incomplete(sentence);
            }
            return;
        };
        if likeness != Likeness::Same && !has_percentage && !self.needs_percentage {
            return;
        }
        finding.found.push(number.place.clone());
        finding.doubts.extend(match likeness {
            Likeness::Same => None,
            Likeness::Unlabelled => Some(Doubt::Habit("Is the marked number its percentage, rounded?")),
            Likeness::CutOff => {
                Some(Doubt::Habit("Its percentage has the decimals cut off, not rounded. Do you accept that?"))
            }
            Likeness::WithoutSign => {
                Some(Doubt::Habit("Its percentage has no minus sign. Does it say that the text grew?"))
            }
        });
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

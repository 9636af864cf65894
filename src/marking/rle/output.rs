//! Finds the answer, and any percentage, in the whole of what a program printed.

use crate::marking::printout::{is_among, tokens};

/// What ends a label or a prompt.
const LABEL_ENDS: [&str; 7] = [": ", ":\t", "= ", "? ", " is ", " was ", "> "];
const RESULT_WORDS: &str = "output result answer encoded encoding compressed rle decoded decompressed";
const SIZE_WORDS: &str = "size length bits bytes ratio time";
const UNITS: &str = "bit bits byte bytes characters chars letters";
const PROMPT_WORDS: &str = "enter type input original please";

/// A percentage as it was printed.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Percentage {
    pub text: String,
    value: f64,
    decimals: i32,
}

impl Percentage {
    fn read(text: &str) -> Option<Self> {
        let plain = text.replace('−', "-").replace(',', ".");
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        // Nothing past the sixth decimal matters, and `f64`'s own parser is a large download.
        let fraction = fraction.get(..fraction.len().min(6))?;
        let decimals = fraction.len() as i32;
        let value = [whole, fraction].concat().parse::<i64>().ok()? as f64 / 10_f64.powi(decimals);
        Some(Self { text: format!("{text}%"), value, decimals })
    }

    /// Whether `exact` rounds to it. Past two decimals programs differ, and so do their ways of rounding a half.
    pub fn is(&self, exact: f64) -> bool {
        (self.value - exact).abs() <= 0.500_001 / 10_f64.powi(self.decimals.min(2))
    }
}

/// What a program was given, and what its answer is made from.
pub(super) struct Setting<'a> {
    pub input: &'a str,
    pub plain: &'a str,
    pub is_decoding: bool,
}

pub(super) struct Found<'a> {
    pub answer: Option<&'a str>,
    pub percentage: Option<Percentage>,
}

struct Candidate<'a> {
    value: &'a str,
    is_labelled_result: bool,
    is_labelled_prompt: bool,
    is_size: bool,
}

impl Setting<'_> {
    /// The answer is the last line that is made like one, or else labelled as one. Being right plays no part.
    pub fn find<'a>(&self, lines: &[&'a str]) -> Found<'a> {
        let mut percentage = None;
        let mut candidates = Vec::new();
        for &line in lines {
            let (rest, found) = self.split_percentage(line).map_or((line, None), |(rest, found)| (rest, Some(found)));
            let candidate = self.candidate(rest);
            // What stands before a percentage is usually only its label.
            let is_wanted = match found {
                Some(_) => self.is_like_an_answer(candidate.value),
                None => !candidate.value.is_empty() || candidate.is_labelled_result,
            };
            candidates.extend(is_wanted.then_some(candidate));
            percentage = found.or(percentage);
        }
        let is_alone = candidates.len() == 1;
        candidates.retain(|candidate| {
            let is_echo = candidate.is_labelled_prompt || (candidate.value == self.input && !is_alone);
            !candidate.is_size && (candidate.is_labelled_result || !is_echo)
        });
        let rank = |candidate: &&Candidate| {
            (self.is_like_an_answer(candidate.value), candidate.value != self.input, candidate.is_labelled_result)
        };
        let answer = candidates.iter().max_by_key(rank).map(|candidate| candidate.value);
        Found { answer: answer.or(percentage.as_ref().map(|_| "")), percentage }
    }

    /// Whether it has some of the plain text's characters, and beside those only what an encoding adds.
    fn is_like_an_answer(&self, value: &str) -> bool {
        let is_added = |c: char| !self.is_decoding && (c.is_ascii_digit() || " ,()[]'\\".contains(c));
        let is_plain = |c: char| self.plain.contains(c);
        let is_escaped = |(at, _): (usize, char)| value[..at].ends_with('\\');
        value.contains(|c: char| c != ' ' && is_plain(c))
            && value.char_indices().all(|item| is_added(item.1) || is_plain(item.1) || is_escaped(item))
    }

    fn candidate<'a>(&self, line: &'a str) -> Candidate<'a> {
        let bare = |text: &'a str| {
            let is_wrapping = |c: char| " \t\"'“”`.".contains(c) && !self.plain.contains(c);
            text.trim_matches(is_wrapping)
        };
        let label_end = LABEL_ENDS.iter().filter_map(|end| Some(line.rfind(end)? + end.len())).max();
        let tight_end = || line.rfind([':', '=']).map(|at| at + 1).filter(|_| !self.plain.contains([':', '=']));
        let last_word =
            || line.trim_end().rfind(' ').map(|at| at + 1).filter(|&at| self.is_like_an_answer(bare(&line[at..])));
        let start = match label_end.max(tight_end()) {
            _ if self.is_like_an_answer(bare(line)) => 0,
            Some(end) => end,
            None => last_word().unwrap_or(0),
        };
        // With piped input, several prompts share a line with the answer's own label.
        let words = tokens(line[..start].trim_end().trim_end_matches([':', '?']));
        let label = words.rsplit(|word| is_among(word, ": ?")).next().unwrap_or_default();
        let has = |words: &str| label.iter().any(|word| is_among(word, words));
        let value = bare(&line[start..]);
        let (number, unit) = value.split_once(' ').unwrap_or((value, ""));
        let is_number =
            number.bytes().all(|byte| b"0123456789.,".contains(&byte)) && (unit.is_empty() || is_among(unit, UNITS));
        let is_prompt = has(PROMPT_WORDS);
        Candidate {
            value,
            is_size: is_number && (has(SIZE_WORDS) || !unit.is_empty()),
            is_labelled_result: has(RESULT_WORDS) && !is_prompt,
            is_labelled_prompt: is_prompt && (value == self.input || value.is_empty()),
        }
    }

    /// What stands before a line's percentage, and that percentage.
    fn split_percentage<'a>(&self, line: &'a str) -> Option<(&'a str, Percentage)> {
        if self.is_decoding || (self.plain.contains('%') && !line.contains(':')) {
            return None;
        }
        let lower = line.to_ascii_lowercase();
        let end = lower.rfind('%').or_else(|| lower.strip_suffix("percent").map(str::len));
        let before = line[..end.unwrap_or(line.len())].trim_end();
        let rest = before.trim_end_matches(|c: char| c.is_ascii_digit() || ".,-−".contains(c));
        let number = before[rest.len()..].trim_start_matches(['.', ',']);
        let is_named = lower.contains("percent");
        let is_likely = rest.trim().is_empty() || (lower.contains("compression") && !lower.contains("ratio"));
        let is_percentage = end.is_some() || is_named || (is_likely && number.contains('.'));
        let stands_alone = !rest.ends_with(|c: char| c.is_alphanumeric());
        let is_the_answer =
            self.plain.contains(['%', '.']) && self.is_like_an_answer(self.candidate(line).value) && !is_named;
        let percentage = Percentage::read(number).filter(|_| is_percentage && stands_alone && !is_the_answer)?;
        let rest =
            ["Compression", "compression"].iter().find_map(|word| rest.split_once(word)).map_or(rest, |parts| parts.0);
        Some((rest.trim_end_matches([' ', '\t', '(', ',', ';', '/']), percentage))
    }
}

//! Finds whether each answer was called right or wrong in what a program printed.

use crate::marking::{
    facts::Fact,
    printout::{is_among, is_supposing, tokens},
};

/// Words that only suggest a verdict. They count once to a line, and only in a printout that has no plain one.
const HINTS_AT_WRONG: &str = "nope no again invalid";
const HINTS_AT_RIGHT: &str = "yes congratulations congrats done win won solved guessed got";

#[derive(Clone, Copy, PartialEq)]
struct Said {
    is_right: bool,
    is_plain: bool,
}

pub(super) fn read(_input: &str, lines: &[&str]) -> Vec<Fact> {
    let all: Vec<Said> = lines.iter().flat_map(|line| said_in(&tokens(line))).collect();
    let has_plain = [false, true].map(|is_right| all.contains(&Said { is_right, is_plain: true }));
    let mut verdicts: Vec<bool> = all
        .iter()
        .filter(|said| said.is_plain || !has_plain[usize::from(said.is_right)])
        .map(|said| said.is_right)
        .collect();
    // A right answer ends the puzzle.
    verdicts.truncate(verdicts.iter().position(|&is_right| is_right).map_or(usize::MAX, |at| at + 1));
    verdicts.into_iter().map(|is_right| Fact::new(if is_right { "Correct" } else { "Wrong" })).collect()
}

fn said_in(tokens: &[String]) -> Vec<Said> {
    let plain = |at: usize| {
        let before: Vec<&str> = tokens[..at].iter().rev().take(2).map(String::as_str).collect();
        let is_right = match tokens[at].as_str() {
            "wrong" | "incorrect" => false,
            "correct" | "right" if before.iter().any(|word| is_among(word, "not t")) => false,
            // As in "the correct word was".
            "correct" | "right" if before.first() != Some(&"the") => true,
            _ => return None,
        };
        (!is_supposing(&tokens[..at])).then_some(Said { is_right, is_plain: true })
    };
    let has = |words: &str| tokens.iter().any(|token| is_among(token, words));
    let suggested =
        [(HINTS_AT_WRONG, false), (HINTS_AT_RIGHT, true)].into_iter().find(|(words, _)| has(words) && !has("play"));
    let plain: Vec<Said> = (0..tokens.len()).filter_map(plain).collect();
    if plain.is_empty() {
        suggested.map(|(_, is_right)| Said { is_right, is_plain: false }).into_iter().collect()
    } else {
        plain
    }
}

//! Word scramble as an assignment.

mod mistakes;
mod output;

use self::mistakes::{PROGRAMS, Program, RIGHT};
use super::{Case, Exercise, facts::Game};
use crate::rules::{Dice, roll};

/// Those that the exercise names.
const WORDS: [&str; 6] = ["apple", "french", "coffee", "rose", "sofa", "coat"];

static GAME: Game<Program> = Game {
    right: RIGHT,
    catalogue: &PROGRAMS,
    run: Program::run,
    read: output::read,
    if_unread: "No verdict was found in this. It needs a word such as “wrong” or “correct” for each guess.",
};

pub static EXERCISE: Exercise = Exercise {
    program: "scramble",
    guidance: "Make your program pick the word, and type the answers. What counts is whether each guess is called \
        right or wrong. The shuffle is left to chance, so it is not marked.",
    has_console_format: false,
    cases,
    right: |input| GAME.right(input),
    wrong: |input| GAME.wrong(input),
    mark: |input, printed| GAME.mark(input, printed),
};

fn cases(dice: &mut Dice) -> Vec<Case> {
    let mut cases = vec![
        puzzle("The worked example", "coffee", "offece hint coffee"),
        puzzle("Boundary: right at the first try", "rose", "rose"),
        puzzle("Capitals do not matter", "apple", "APPLE"),
        puzzle("Spaces around the answer do not matter. Type a space for each ␣.", "sofa", "␣sofa␣"),
        puzzle("Boundary: one letter too few, and one too many", "french", "frenc frenchs french"),
        puzzle("Quitting shows the word", "coat", "tcao quit"),
        puzzle("Bad input: digits are not the word", "coffee", "12345 coffee"),
    ];
    for _ in 0..3 {
        let word = WORDS[roll(dice, WORDS.len())];
        let turned = |dice: &mut Dice| {
            let (start, end) = word.split_at(1 + roll(dice, word.len() - 1));
            format!("{end}{start} ")
        };
        let wrong: String = (0..1 + roll(dice, 3)).map(|_| turned(dice)).collect();
        cases.push(puzzle("Random", word, &[&wrong, ["", "hint "][roll(dice, 2)], word].concat()));
    }
    cases
}

fn puzzle(purpose: &'static str, word: &str, answers: &str) -> Case {
    Case::new(purpose, format!("Word: {word}\n{}", answers.replace(' ', "\n")))
}

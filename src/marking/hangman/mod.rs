//! Hangman as an assignment.

mod mistakes;
mod output;

use self::mistakes::{PROGRAMS, Program, RIGHT};
use super::{Case, Exercise, facts::Game};
use crate::rules::{Dice, roll};

const WORDS: [&str; 12] = [
    "ALGORITHM",
    "BOOLEAN",
    "COMPILER",
    "FUNCTION",
    "INTEGER",
    "KEYBOARD",
    "LIBRARY",
    "MEMORY",
    "PROGRAM",
    "STRING",
    "SYNTAX",
    "VARIABLE",
];

static GAME: Game<Program> = Game {
    right: RIGHT,
    catalogue: &PROGRAMS,
    run: Program::run,
    read: output::read,
    if_unread: "No winner or points were found in this. It needs words such as “P2 wins” and “11 points”.",
};

pub static EXERCISE: Exercise = Exercise {
    program: "hangman",
    guidance: "P1 sets the word, and P2 tries the guesses in turn until the round ends. The winner and the points \
        count, and so do the misses if they are printed.",
    has_console_format: false,
    cases,
    right: |input| GAME.right(input),
    wrong: |input| GAME.wrong(input),
    mark: |input, printed| GAME.mark(input, printed),
};

fn cases(dice: &mut Dice) -> Vec<Case> {
    let mut cases = vec![
        round("The worked example", "COMPOSITION", "COMPSITN"),
        round("Boundary: the shortest word", "GO", "OG"),
        round("A letter that stands three times. The last guesses are not needed.", "BANANA", "BANCDEFGHIJKLMOP"),
        round("Boundary: found after 12 misses", "CAT", "BDEFGHIJKLMNCAT"),
        round("Boundary: the 13th miss hangs", "DOG", "ABCEFHIJKLMNPDOG"),
        round("A repeated letter costs nothing", "FISH", "ABCDEGJKLMNAAFISH"),
        round("Small letters find capitals", "PYTHON", "pythonabcdefg"),
        round("Bad input: guesses that are not letters cost nothing", "JAM", "7?JAM"),
    ];
    for _ in 0..3 {
        let word = WORDS[roll(dice, WORDS.len())];
        let mut untried: Vec<char> = ('A'..='Z').collect();
        // One guess in four is sure to hit, so that some rounds are won.
        let mut guesses = String::new();
        while !RIGHT.run(&round("", word, &guesses).input).contains("wins") {
            let hit = untried.iter().position(|&letter| word.contains(letter)).filter(|_| roll(dice, 4) == 0);
            guesses.push(untried.remove(hit.unwrap_or_else(|| roll(dice, untried.len()))));
        }
        cases.push(round("Random", word, &guesses));
    }
    cases
}

fn round(purpose: &'static str, word: &str, guesses: &str) -> Case {
    let guesses: Vec<String> = guesses.chars().map(String::from).collect();
    Case::new(purpose, format!("Word: {word}\nGuesses: {}", guesses.join(" ")))
}

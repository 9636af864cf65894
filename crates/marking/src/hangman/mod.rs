//! Hangman as an assignment.

mod mistakes;

use games::{Dice, hangman::Drawing, roll};
use text::number::counted;

use self::mistakes::{Ended, PROGRAMS, RIGHT};
use super::{Case, Marker, Variant, checklist};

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

pub static MARKER: Marker = Marker {
    guidance: "Play each round yourself: P1 sets the word, and P2 tries the guesses until the round ends.",
    has_console_format: false,
    cases,
    right: |input, _| RIGHT.run(input),
    wrong: |input, _| PROGRAMS.iter().map(|flawed| (flawed.mistake(), flawed.program.run(input))).collect(),
    examine: |input, _, printout| checklist::examine(checklist(input), printout),
};

fn checklist(input: &str) -> Vec<String> {
    let Ended { misses, winner, points } = RIGHT.play(input);
    let phrase = Drawing::Gallows.phrase();
    let misses = match misses {
        0 => format!("Is no letter of {phrase} shown?"),
        _ => format!("Does it end with {} of {phrase} shown?", counted(misses, "letter")),
    };
    let winner = winner.unwrap_or_default();
    vec!["Is the word hidden behind asterisks?".into(), misses, format!("Does {winner} win, with {points} points?")]
}

fn cases(dice: &mut Dice, _: Variant) -> Vec<Case> {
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
        while RIGHT.play(&round("", word, &guesses).input).winner.is_none() {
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

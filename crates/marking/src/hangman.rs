//! Hangman as an assignment.

use games::{Dice, hangman::Drawing, roll};
use itertools::Itertools;
use text::counted;

use crate::{
    case::{Case, Marker, Variant},
    finding::Finding,
};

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
    guidance: "Play each round yourself, with two players: P1 sets the word, and P2 tries the guesses one at a time, \
        until the round ends. Each miss shows a letter of the phrase.",
    cases,
    right: |input, _| expected(input),
    examine: |attempts| attempts.iter().map(|each| Finding::by_eye(checklist(each.input), &each.printout)).collect(),
    console: None,
};

/// One miss for each letter of YOU WILL BE HANG.
const LIVES: usize = 13;

/// Plays a case's input, such as `Word: GO` and `Guesses: O G`. Gives the misses, the winner and the points, or `None`
/// if the guesses run out first.
fn play(input: &str) -> Option<(usize, &'static str, usize)> {
    let (word, guesses) = input.trim_start_matches("Word: ").split_once("\nGuesses: ")?;
    let mut hidden = word.to_string();
    let mut misses = 0;
    guesses.to_ascii_uppercase().chars().filter(char::is_ascii_alphabetic).unique().find(|&guess| {
        hidden.retain(|letter| letter != guess);
        misses += usize::from(!word.contains(guess));
        misses == LIVES || hidden.is_empty()
    })?;
    Some((misses, if misses == LIVES { "P1" } else { "P2" }, word.len()))
}

fn expected(input: &str) -> String {
    let (misses, winner, points) = play(input).unwrap_or_default();
    format!("Misses: {misses}\n{winner} wins\nPoints: {points}\n")
}

fn checklist(input: &str) -> Vec<String> {
    let (misses, winner, points) = play(input).unwrap_or_default();
    let phrase = Drawing::Gallows.phrase();
    let misses = match misses {
        0 => format!("Is no letter of {phrase} shown?"),
        _ => format!("Does it end with {} of {phrase} shown?", counted(misses, "letter")),
    };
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
        while play(&round("", word, &guesses).input).is_none() {
            let hit = untried.iter().position(|&letter| word.contains(letter)).filter(|_| roll(dice, 4) == 0);
            guesses.push(untried.remove(hit.unwrap_or_else(|| roll(dice, untried.len()))));
        }
        cases.push(round("Random", word, &guesses));
    }
    cases
}

fn round(purpose: &'static str, word: &str, guesses: &str) -> Case {
    Case::new(purpose, format!("Word: {word}\nGuesses: {}", guesses.chars().join(" ")))
}

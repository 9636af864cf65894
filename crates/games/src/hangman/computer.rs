//! The computer as setter and as guesser. The guessing code is given a [`Clue`], and never the word.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Clue, Guess, Record, Round};
use crate::{
    Dice, pick, roll,
    words::{Entry, Letter, ValidWords, Word},
};

/// The letters, from the most common in English words to the least.
const BY_FREQUENCY: &str = "eariotnslcudpmhgbfywkvxzjq";

/// The length that the computer asks for, from 4 to 8.
pub fn choose_length(dice: &mut Dice) -> usize {
    4 + roll(dice, 5)
}

/// The lengths that `entries` have, from the shortest.
pub fn lengths(entries: &[Entry]) -> Vec<usize> {
    entries.iter().map(|entry| entry.word.letter_count()).sorted().dedup().collect()
}

/// A word of `length` letters, and if possible one that has not been `played`.
pub fn choose_word(entries: &[Entry], length: usize, played: &[Record], dice: &mut Dice) -> Option<Entry> {
    let fitting: Vec<&Entry> = entries.iter().filter(|entry| entry.word.letter_count() == length).collect();
    let is_fresh = |entry: &&Entry| played.iter().all(|record| *record.round.word() != entry.word);
    let fresh: Vec<&Entry> = fitting.iter().copied().filter(is_fresh).collect();
    pick(dice, if fresh.is_empty() { &fitting } else { &fresh }).map(|&entry| entry.clone())
}

fn untried(clue: &Clue) -> impl Iterator<Item = Letter> {
    let is_untried = |letter: &Letter| !clue.misses.contains(letter) && !clue.pattern.contains(&Some(*letter));
    BY_FREQUENCY.chars().filter_map(Letter::of).filter(is_untried)
}

/// Casual's guess: the most common letter not yet tried.
pub fn casual_guess(clue: &Clue) -> Option<Letter> {
    untried(clue).next()
}

/// The valid words that agree with `clue`.
pub fn candidates<'a>(clue: &Clue, words: &'a ValidWords) -> Vec<&'a [u8]> {
    let mut is_untried = [false; 26];
    for letter in untried(clue) {
        is_untried[letter.index()] = true;
    }
    let fits = |word: &&[u8]| {
        word.iter().zip(&clue.pattern).all(|(&byte, place)| match place {
            Some(letter) => byte == letter.byte(),
            // A letter that has been tried cannot stand in a place that is still hidden.
            None => is_untried[usize::from(byte - b'a')],
        })
    };
    words.of_length(clue.pattern.len()).filter(fits).collect()
}

/// Sharp's guess: the letter in the most words that still fit. When none fits, that is Casual's guess.
pub fn sharp_guess(clue: &Clue, words: &ValidWords) -> Option<Letter> {
    let mut words_with = [0_u32; 26];
    for word in candidates(clue, words) {
        let mut is_counted = [false; 26];
        for &byte in word {
            let letter = usize::from(byte - b'a');
            if !is_counted[letter] {
                is_counted[letter] = true;
                words_with[letter] += 1;
            }
        }
    }
    // Of letters that tie, the first is the more common in English.
    untried(clue).min_by_key(|letter| Reverse(words_with[letter.index()]))
}

/// How many misses Sharp needs to find `word`, given all the lives that it wants.
pub fn sharp_misses(word: &Word, words: &ValidWords) -> usize {
    let mut round = Round::new(word.clone(), usize::MAX);
    while round.winner().is_none()
        && let Some(letter) = sharp_guess(&round.clue(), words)
    {
        round.guess(Guess::Letter(letter));
    }
    round.misses()
}

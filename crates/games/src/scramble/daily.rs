//! The puzzle of the day, which depends only on the date and the dictionary.

use rand::SeedableRng;
use text::counted;

use super::{Ending, Move, Puzzle};
use crate::{Dice, words::DictionaryWord};

/// A prime larger than any dictionary, so that stepping by it visits every word before any repeats.
const STRIDE: i64 = 1_000_003;

/// The puzzle for a calendar date, given as days since 1970-01-01.
pub fn puzzle(dictionary: &[DictionaryWord], day: i32) -> Option<Puzzle> {
    let is_fair = |listed: &&DictionaryWord| (5..=8).contains(&listed.entry.word.letter_count());
    let pool: Vec<&DictionaryWord> = dictionary.iter().filter(is_fair).collect();
    let index = (i64::from(day) * STRIDE).checked_rem_euclid(pool.len() as i64)?;
    Puzzle::mixed(pool[index as usize].entry.clone(), &mut Dice::seed_from_u64(day as u64))
}

/// A result to share, with no letter of the word in it.
pub fn result(puzzle: &Puzzle, date: &str) -> String {
    let marks = puzzle.moves().iter().map(|play| match play {
        Move::Hint => '💡',
        Move::Quit => '🟥',
        Move::RealWord(_) => '⭐',
        Move::Guess(guess) if puzzle.is_answer(guess) => '🟩',
        Move::Guess(_) => '⬜',
    });
    let outcome = if puzzle.ending() == Some(Ending::Solved) { "Solved" } else { "Not solved" };
    let hints = counted(puzzle.hints(), "hint");
    let points = counted(puzzle.points(), "point");
    format!("Chalkbox daily scramble {date}\n{} {outcome}, {hints}, {points}", marks.collect::<String>())
}

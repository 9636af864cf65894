//! The words of the day, which depend only on the date and the dictionary.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use text::counted;

use super::{Ending, Puzzle};
use crate::{Dice, words::DictionaryWord};

const LENGTHS: RangeInclusive<usize> = 4..=8;
/// A prime larger than any dictionary, so that stepping by it visits every word before any repeats.
const STRIDE: i64 = 1_000_003;

/// One date's words, as far as they have been played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    puzzles: Vec<Puzzle>,
    /// A word that has ended stays current until the player moves on.
    current: usize,
    /// Whether it was begun after its date, and so does not count for a streak.
    pub is_late: bool,
}

impl Day {
    /// The words for a calendar date, given as days since 1970-01-01.
    pub fn deal(dictionary: &[DictionaryWord], day: i32) -> Option<Self> {
        let mut dice = Dice::seed_from_u64(day as u64);
        let puzzle = |length: usize| {
            let pool = dictionary.iter().filter(|listed| listed.entry.word.letter_count() == length).collect_vec();
            let index = (i64::from(day) * STRIDE).checked_rem_euclid(pool.len() as i64)?;
            Puzzle::mixed(pool[index as usize].entry.clone(), &mut dice)
        };
        Some(Self { puzzles: LENGTHS.map(puzzle).collect::<Option<_>>()?, current: 0, is_late: false })
    }

    /// A day as earlier releases stored it.
    pub fn of_one_word(puzzle: Puzzle) -> Self {
        Self { puzzles: vec![puzzle], current: 0, is_late: false }
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.current < self.puzzles.len() && self.puzzles.iter().all(Puzzle::obeys_rules)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.current]
    }

    pub fn puzzle_mut(&mut self) -> &mut Puzzle {
        &mut self.puzzles[self.current]
    }

    /// The numbers of "Word 2 of 5".
    pub fn place(&self) -> (usize, usize) {
        (self.current + 1, self.puzzles.len())
    }

    /// Does nothing until the current word has ended, or after the last.
    pub fn move_on(&mut self) {
        self.current += usize::from(self.puzzle().ending().is_some() && self.current + 1 < self.puzzles.len());
    }

    /// How many moves have been made in all.
    pub fn moves(&self) -> usize {
        self.puzzles.iter().map(|puzzle| puzzle.moves().len()).sum()
    }

    pub fn found(&self) -> usize {
        self.puzzles.iter().filter(|puzzle| puzzle.ending() == Some(Ending::Solved)).count()
    }

    pub fn points(&self) -> usize {
        self.puzzles.iter().map(Puzzle::points).sum()
    }

    /// Whether most of its words were found. Returns `None` until all have ended.
    pub fn is_won(&self) -> Option<bool> {
        self.puzzles.iter().all(|puzzle| puzzle.ending().is_some()).then(|| 2 * self.found() > self.puzzles.len())
    }

    /// A square for each word: green if it was found unaided, yellow if after a hint or a wrong try, red if it was not.
    fn squares(&self) -> String {
        let square = |puzzle: &Puzzle| match puzzle.ending() {
            Some(Ending::Solved) if puzzle.hints() + puzzle.wrong_guesses() == 0 => '🟩',
            Some(Ending::Solved) => '🟨',
            Some(Ending::GaveUp) => '🟥',
            None => '⬜',
        };
        self.puzzles.iter().map(square).collect()
    }

    /// A result to share, with no letter of any word in it.
    pub fn result(&self, date: &str) -> String {
        let found = format!("{} of {}", self.found(), self.puzzles.len());
        format!("Chalkbox daily scramble {date}\n{} {found}, {}", self.squares(), counted(self.points(), "point"))
    }
}

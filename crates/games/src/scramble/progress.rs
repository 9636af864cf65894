//! A player's run of puzzles: the score, the puzzles in hand, and the words already seen.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Ending, Move, Puzzle, Verdict, daily};
use crate::{
    Dice, roll,
    words::{
        Entry,
        dictionary::{Level, Listing},
    },
};

/// Where the words come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Dictionary,
    Daily,
    Own,
}

/// Which of the dictionary's words to play. An empty category means any.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub level: Option<Level>,
    pub category: String,
}

impl Filter {
    pub fn pool<'a>(&self, dictionary: &'a [Listing]) -> Vec<&'a Entry> {
        dictionary.iter().filter(|listing| self.allows(listing)).map(|listing| &listing.entry).collect()
    }

    pub fn allows(&self, listing: &Listing) -> bool {
        self.level.is_none_or(|level| level == listing.level)
            && (self.category.is_empty() || self.category == listing.category)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub source: Source,
    pub filter: Filter,
    score: Score,
    /// The puzzle in hand from the dictionary, of the day, and from an own list.
    puzzles: [Option<Puzzle>; 3],
    /// The date of the daily puzzle, in days since 1970-01-01.
    day: i32,
    last_finished: Option<Puzzle>,
    /// The words dealt from the dictionary and from an own list, oldest first.
    seen: [Vec<String>; 2],
}

impl Progress {
    /// A new player's, which starts on the easy words.
    pub fn for_beginner() -> Self {
        Self { filter: Filter { level: Some(Level::Easy), ..Filter::default() }, ..Self::default() }
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn day(&self) -> i32 {
        self.day
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles[self.source as usize].as_ref()
    }

    pub fn reshuffle(&mut self, dice: &mut Dice) {
        if let Some(puzzle) = self.puzzles[self.source as usize].as_mut().filter(|puzzle| puzzle.ending().is_none()) {
            puzzle.reshuffle(dice);
        }
    }

    /// The last puzzle to end, unless its word has come round again and is live.
    pub fn last_finished(&self) -> Option<&Puzzle> {
        let live = || self.puzzles.iter().flatten().filter(|puzzle| puzzle.ending().is_none());
        self.last_finished.as_ref().filter(|last| live().all(|puzzle| puzzle.entry().word != last.entry().word))
    }

    /// Makes a move on the puzzle in hand, and scores it.
    pub fn play(&mut self, play: Move) -> Option<Verdict> {
        let puzzle = self.puzzles[self.source as usize].as_mut()?;
        let before = puzzle.points();
        let verdict = puzzle.play(play)?;
        let score = &mut self.score;
        score.points = score.points.saturating_add((puzzle.points() - before) as u32);
        if let Verdict::Ended(ending) = verdict {
            match ending {
                Ending::Solved => score.streak = score.streak.saturating_add(1),
                // The daily word has a streak of its own to lose.
                Ending::GaveUp if self.source == Source::Daily => {}
                Ending::GaveUp => score.streak = 0,
            }
            score.best_streak = score.best_streak.max(score.streak);
            self.last_finished = Some(puzzle.clone());
        }
        Some(verdict)
    }

    /// Puts the puzzle in hand aside without scoring it.
    pub fn discard(&mut self) {
        self.puzzles[self.source as usize] = None;
    }

    /// Whether changing the dictionary's word now would end a streak.
    pub fn has_streak_at_stake(&self) -> bool {
        let word = self.puzzles[Source::Dictionary as usize].as_ref();
        self.score.streak > 0 && word.is_some_and(|puzzle| puzzle.ending().is_none())
    }

    /// Turns to the dictionary with another puzzle, or with none, and gives the one that it had. Leaving an open word
    /// for a new one ends the streak, as passing over it would.
    pub(super) fn replace_word(&mut self, puzzle: Option<Puzzle>) -> Option<Puzzle> {
        if self.has_streak_at_stake() && puzzle.is_none() {
            self.score.streak = 0;
        }
        self.source = Source::Dictionary;
        std::mem::replace(&mut self.puzzles[Source::Dictionary as usize], puzzle)
    }

    /// Gives up the puzzle from an own list, if it is still open. Lists are played as runs instead.
    pub fn take_own_puzzle(&mut self) -> Option<Puzzle> {
        if self.source == Source::Own {
            self.source = Source::Dictionary;
        }
        self.forget_own_words();
        self.puzzles[Source::Own as usize].take().filter(|puzzle| puzzle.ending().is_none())
    }

    pub fn forget_own_words(&mut self) {
        self.seen[1].clear();
    }

    /// Deals a word from `pool`. None repeats until the pool is used up, and then not the last one first.
    pub fn deal(&mut self, pool: &[&Entry], dice: &mut Dice) {
        let seen = &mut self.seen[usize::from(self.source == Source::Own)];
        let last = seen.last().cloned().unwrap_or_default();
        let places: HashMap<String, usize> = seen.iter().cloned().zip(0..).collect();
        let mut puzzle = draw(pool, &|word| !places.contains_key(word), dice);
        if puzzle.is_none() {
            for &place in pool.iter().filter_map(|entry| places.get(entry.word.as_str())) {
                seen[place].clear();
            }
            seen.retain(|word| !word.is_empty());
            puzzle = draw(pool, &|word| word != last, dice).or_else(|| draw(pool, &|_| true, dice));
        }
        seen.extend(puzzle.iter().map(|puzzle| puzzle.entry().word.as_str().into()));
        self.puzzles[self.source as usize] = puzzle;
    }

    /// The puzzle of [`Self::day`], once it has been dealt.
    pub fn daily(&self) -> Option<&Puzzle> {
        self.puzzles[Source::Daily as usize].as_ref()
    }

    /// Turns to another day, whose puzzle may have been `played` already.
    pub fn turn_to(&mut self, day: i32, played: Option<Puzzle>) {
        if self.day != day {
            self.day = day;
            self.puzzles[Source::Daily as usize] = played;
        }
    }

    pub fn deal_daily(&mut self, dictionary: &[Listing]) {
        self.puzzles[Source::Daily as usize] = daily::puzzle(dictionary, self.day);
    }
}

/// A puzzle from any entry that is `wanted` and can be scrambled.
fn draw(pool: &[&Entry], wanted: &dyn Fn(&str) -> bool, dice: &mut Dice) -> Option<Puzzle> {
    let mut left: Vec<&Entry> = pool.iter().copied().filter(|entry| wanted(entry.word.as_str())).collect();
    while !left.is_empty() {
        let entry = left.swap_remove(roll(dice, left.len()));
        if let Some(puzzle) = Puzzle::mixed(entry.clone(), dice) {
            return Some(puzzle);
        }
    }
    None
}

impl Progress {
    /// Whether a value that was read from outside could have come about here.
    pub fn obeys_rules(&self) -> bool {
        self.puzzles.iter().chain([&self.last_finished]).flatten().all(Puzzle::obeys_rules)
    }
}

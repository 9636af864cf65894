//! A player's run of puzzles: the score, the current puzzles, and the words already seen.

use std::collections::HashSet;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Ending, Puzzle, daily};
use crate::{
    Dice,
    words::{DictionaryWord, Entry, dictionary::Filter},
};

/// Where the words come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Dictionary,
    Daily,
    /// Only the first release played an own list here. Lists now have runs of their own.
    Own,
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
    /// The current puzzle of each [`Source`].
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
        Self { filter: Filter::easy(), ..Self::default() }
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

    /// The last puzzle to end. Returns `None` if its word has been dealt again, as showing it would give that away.
    pub fn last_finished(&self) -> Option<&Puzzle> {
        let live = || self.puzzles.iter().flatten().filter(|puzzle| puzzle.ending().is_none());
        self.last_finished.as_ref().filter(|last| live().all(|puzzle| puzzle.entry().word != last.entry().word))
    }

    /// Lets `play` change the current puzzle, and scores whatever came of that.
    pub(super) fn scoring<T>(&mut self, play: impl FnOnce(Option<&mut Puzzle>) -> T) -> T {
        let Some(puzzle) = self.puzzles[self.source as usize].as_mut().filter(|puzzle| puzzle.ending().is_none())
        else {
            return play(None);
        };
        let before = puzzle.points();
        let outcome = play(Some(puzzle));
        let score = &mut self.score;
        score.points = score.points.saturating_add((puzzle.points() - before) as u32);
        if let Some(ending) = puzzle.ending() {
            match ending {
                Ending::Solved => score.streak = score.streak.saturating_add(1),
                // The daily word has a streak of its own to lose.
                Ending::GaveUp if self.source == Source::Daily => {}
                Ending::GaveUp => score.streak = 0,
            }
            score.best_streak = score.best_streak.max(score.streak);
            self.last_finished = Some(puzzle.clone());
        }
        outcome
    }

    pub(super) fn put_away_if_ended(&mut self) {
        self.puzzles[self.source as usize].take_if(|puzzle| puzzle.ending().is_some());
    }

    /// Whether changing the dictionary's word now would end a streak.
    pub fn has_streak_at_stake(&self) -> bool {
        let word = self.puzzles[Source::Dictionary as usize].as_ref();
        self.score.streak > 0 && word.is_some_and(|puzzle| puzzle.ending().is_none())
    }

    /// Replaces the dictionary's puzzle, and returns the old one. `None` asks for a new word, which ends the streak
    /// if the old one was still open.
    pub(super) fn replace_word(&mut self, puzzle: Option<Puzzle>) -> Option<Puzzle> {
        if self.has_streak_at_stake() && puzzle.is_none() {
            self.score.streak = 0;
        }
        self.source = Source::Dictionary;
        std::mem::replace(&mut self.puzzles[Source::Dictionary as usize], puzzle)
    }

    /// Takes out the first release's puzzle from an own list, if it is still open, so that a run can go on with it.
    pub fn take_own_puzzle(&mut self) -> Option<Puzzle> {
        if self.source == Source::Own {
            self.source = Source::Dictionary;
        }
        self.seen[1].clear();
        self.puzzles[Source::Own as usize].take().filter(|puzzle| puzzle.ending().is_none())
    }

    /// Deals a puzzle from the current source, once the dictionary is here.
    pub(super) fn deal(&mut self, dictionary: Option<&[DictionaryWord]>, dice: &mut Dice) {
        if self.source == Source::Own {
            self.source = Source::Dictionary;
        }
        let Some(dictionary) = dictionary.filter(|_| self.puzzle().is_none()) else { return };
        self.puzzles[self.source as usize] = if self.source == Source::Daily {
            daily::puzzle(dictionary, self.day)
        } else {
            self.draw(dictionary, dice)
        };
    }

    /// No word comes again until all that the filter allows have come, and then the last one does not come first.
    fn draw(&mut self, dictionary: &[DictionaryWord], dice: &mut Dice) -> Option<Puzzle> {
        let [seen, _] = &mut self.seen;
        let mut pool: Vec<&Entry> = self.filter.pool(dictionary).map(|listed| &listed.entry).collect();
        let earlier: HashSet<String> = seen.iter().cloned().collect();
        let last = seen.last().cloned();
        pool.shuffle(dice);
        pool.sort_by_cached_key(|entry| {
            (earlier.contains(entry.word.as_str()), last.as_deref() == Some(entry.word.as_str()))
        });
        let puzzle = pool.iter().find_map(|&entry| Puzzle::mixed(entry.clone(), dice))?;
        let word = puzzle.entry().word.as_str();
        if earlier.contains(word) {
            seen.retain(|old| pool.iter().all(|entry| entry.word.as_str() != old));
        }
        seen.push(word.into());
        Some(puzzle)
    }

    /// The puzzle of [`Self::day`], once it has been dealt.
    pub fn daily(&self) -> Option<&Puzzle> {
        self.puzzles[Source::Daily as usize].as_ref()
    }

    /// Turns to another day, whose puzzle may have been `played` already.
    pub(super) fn turn_to(&mut self, day: i32, played: Option<Puzzle>) {
        if self.day != day {
            self.day = day;
            self.puzzles[Source::Daily as usize] = played;
        }
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.puzzles.iter().chain([&self.last_finished]).flatten().all(Puzzle::obeys_rules)
    }
}

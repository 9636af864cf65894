//! A player's run of the dictionary's words: the score, the current puzzle, and the words already seen.

use std::collections::HashSet;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Day, Ending, Puzzle};
use crate::{
    Dice,
    words::{DictionaryWord, Entry, dictionary::Filter},
};

/// Earlier releases also kept a daily word here, and one from an own list. This says which was on the screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    #[default]
    Dictionary,
    Daily,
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
    source: Source,
    pub filter: Filter,
    score: Score,
    /// The current puzzle of each [`Source`].
    puzzles: [Option<Puzzle>; 3],
    /// The date of that daily word, in days since 1970-01-01.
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

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles[0].as_ref()
    }

    /// The last puzzle to end. Returns `None` if its word has been dealt again, as showing it would give that away.
    pub fn last_finished(&self) -> Option<&Puzzle> {
        self.last_finished.as_ref().filter(|last| self.open().is_none_or(|open| open.entry().word != last.entry().word))
    }

    fn open(&self) -> Option<&Puzzle> {
        self.puzzle().filter(|puzzle| puzzle.ending().is_none())
    }

    /// Lets `play` change the current puzzle, and scores whatever came of that.
    pub(super) fn scoring<T>(&mut self, play: impl FnOnce(Option<&mut Puzzle>) -> T) -> T {
        let Some(puzzle) = self.puzzles[0].as_mut().filter(|puzzle| puzzle.ending().is_none()) else {
            return play(None);
        };
        let before = puzzle.points();
        let outcome = play(Some(puzzle));
        let score = &mut self.score;
        score.points = score.points.saturating_add((puzzle.points() - before) as u32);
        if let Some(ending) = puzzle.ending() {
            score.streak = if ending == Ending::Solved { score.streak.saturating_add(1) } else { 0 };
            score.best_streak = score.best_streak.max(score.streak);
            self.last_finished = Some(puzzle.clone());
        }
        outcome
    }

    /// Whether changing the word now would end a streak.
    pub fn has_streak_at_stake(&self) -> bool {
        self.score.streak > 0 && self.open().is_some()
    }

    /// Replaces the puzzle, and returns the old one. `None` asks for a new word, which ends a streak that is at stake.
    pub(super) fn replace_word(&mut self, puzzle: Option<Puzzle>) -> Option<Puzzle> {
        if self.has_streak_at_stake() && puzzle.is_none() {
            self.score.streak = 0;
        }
        std::mem::replace(&mut self.puzzles[0], puzzle)
    }

    /// Joins a streak that was ended to the one that has been built since.
    pub(super) fn restore_streak(&mut self, streak: u32) {
        self.score.streak = self.score.streak.saturating_add(streak);
        self.score.best_streak = self.score.best_streak.max(self.score.streak);
    }

    /// The better of each figure from two devices, and the other's word if none is under way here.
    pub fn merged(self, other: Self) -> Self {
        let best = |figure: fn(Score) -> u32| figure(self.score).max(figure(other.score));
        let score = Score {
            points: best(|score| score.points),
            streak: best(|score| score.streak),
            best_streak: best(|score| score.best_streak),
        };
        let is_played = self.score != Score::default() || self.puzzles.iter().flatten().any(Puzzle::is_under_way);
        Self { score, ..if is_played { self } else { other } }
    }

    /// Takes out the first release's puzzle from an own list, if it is still open, so that a run can go on with it.
    pub fn take_own_puzzle(&mut self) -> Option<Puzzle> {
        self.seen[1].clear();
        self.puzzles[Source::Own as usize].take().filter(|puzzle| puzzle.ending().is_none())
    }

    /// The daily word that an earlier release kept here, with its date, if it has had a move.
    pub fn released_daily(&self) -> Option<(i32, Day)> {
        let puzzle = self.puzzles[Source::Daily as usize].clone().filter(|puzzle| !puzzle.moves().is_empty())?;
        Some((self.day, Day::of_one_word(puzzle)))
    }

    /// Deals a puzzle. No word comes again until all that the filter allows have come, and then the last one does not
    /// come first.
    pub(super) fn deal(&mut self, dictionary: &[DictionaryWord], dice: &mut Dice) {
        let [seen, _] = &mut self.seen;
        let mut pool: Vec<&Entry> = self.filter.pool(dictionary).map(|listed| &listed.entry).collect();
        let earlier: HashSet<String> = seen.iter().cloned().collect();
        let last = seen.last().cloned();
        pool.shuffle(dice);
        pool.sort_by_cached_key(|entry| {
            (earlier.contains(entry.word.as_str()), last.as_deref() == Some(entry.word.as_str()))
        });
        let Some(puzzle) = pool.iter().find_map(|&entry| Puzzle::mixed(entry.clone(), dice)) else { return };
        let word = puzzle.entry().word.as_str();
        if earlier.contains(word) {
            seen.retain(|old| pool.iter().all(|entry| entry.word.as_str() != old));
        }
        seen.push(word.into());
        self.puzzles[0] = Some(puzzle);
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.puzzles.iter().chain([&self.last_finished]).flatten().all(Puzzle::obeys_rules)
    }
}

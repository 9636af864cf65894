//! Hangman for one: the dictionary's words, one after another, and how many in a row have been found.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Move, Outcome, Puzzle, USUAL_LIVES};
use crate::{
    Dice, pick,
    words::{DictionaryWord, dictionary::Filter},
};

/// This many of the latest words are not dealt again while there are others.
const REMEMBERED: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alone {
    filter: Filter,
    #[serde(rename = "hand")]
    dealt: Option<DealtWord>,
    pub streak: u32,
    pub best_streak: u32,
    /// From the oldest.
    seen: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtWord {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub category: String,
    pub hint: String,
}

impl Default for Alone {
    fn default() -> Self {
        Self { filter: Filter::easy(), dealt: None, streak: 0, best_streak: 0, seen: Vec::new() }
    }
}

impl Alone {
    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn dealt(&self) -> Option<&DealtWord> {
        self.dealt.as_ref()
    }

    /// Whether a word has been begun, and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.dealt().is_some_and(|word| word.puzzle.has_begun() && !word.puzzle.has_ended())
    }

    /// A word that is under way stays, so that changing the level cannot save a streak.
    pub fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        if !self.is_under_way() {
            self.dealt = None;
        }
    }

    /// Joins a streak that was ended to the one that has been built since.
    pub fn restore_streak(&mut self, streak: u32) {
        self.streak = self.streak.saturating_add(streak);
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// The better of each streak from two devices, and the other's word if none has been played here.
    pub fn merged(self, other: Self) -> Self {
        let streak = self.streak.max(other.streak);
        let best_streak = self.best_streak.max(other.best_streak);
        Self { streak, best_streak, ..if self.best_streak > 0 || self.is_under_way() { self } else { other } }
    }

    /// Puts away a word that has ended.
    pub fn move_on(&mut self) {
        self.dealt.take_if(|word| word.puzzle.has_ended());
    }

    /// Deals a word, unless there is one already.
    pub fn deal(&mut self, dictionary: &[DictionaryWord], dice: &mut Dice) {
        if self.dealt.is_some() {
            return;
        }
        let last_seen =
            |listed: &&DictionaryWord| self.seen.iter().rposition(|word| word == listed.entry.word.as_str());
        // `None` is the least, so a word that has not been seen comes before any that has.
        let due = self.filter.pool(dictionary).min_set_by_key(last_seen);
        let Some(DictionaryWord { entry, category, .. }) = pick(dice, &due) else { return };
        self.seen.push(entry.word.as_str().into());
        self.seen.drain(..self.seen.len().saturating_sub(REMEMBERED));
        let puzzle = Puzzle::new(entry.word.clone(), USUAL_LIVES);
        self.dealt = Some(DealtWord { puzzle, category: category.to_string(), hint: entry.hint.clone() });
    }

    /// Makes a move on the word, and counts the streak if that ends it.
    pub fn play(&mut self, play: Move) -> Option<Outcome> {
        let puzzle = &mut self.dealt.as_mut().filter(|word| !word.puzzle.has_ended())?.puzzle;
        let outcome = puzzle.play(play);
        if let Some(is_found) = puzzle.is_found() {
            self.streak = if is_found { self.streak.saturating_add(1) } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        outcome
    }
}

//! Hangman for one: the dictionary's words, one after another, and how many in a row have been found.

use serde::{Deserialize, Serialize};

use super::{Guess, Outcome, Round, Side};
use crate::{
    Dice, pick,
    scramble::Filter,
    words::{
        Entry,
        dictionary::{Level, Listing},
    },
};

/// As many as the usual phrase has letters.
const LIVES: usize = 13;
/// So many of the latest words are not dealt again while there are others.
const REMEMBERED: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alone {
    filter: Filter,
    hand: Option<Hand>,
    pub streak: u32,
    pub best_streak: u32,
    /// From the oldest.
    seen: Vec<String>,
}

/// The word that has been dealt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub round: Round,
    pub category: String,
    hint: String,
    shows_hint: bool,
    pub is_given_up: bool,
}

impl Hand {
    /// There is no answer until the word has ended.
    pub fn is_found(&self) -> Option<bool> {
        if self.is_given_up { Some(false) } else { self.round.winner().map(|side| side == Side::Guesser) }
    }

    /// There is none until it has been asked for, or the word has ended.
    pub fn hint(&self) -> Option<String> {
        let entry = Entry { word: self.round.word().clone(), hint: self.hint.clone() };
        (self.shows_hint || self.is_found().is_some()).then(|| entry.blanked_hint())
    }
}

impl Default for Alone {
    fn default() -> Self {
        let filter = Filter { level: Some(Level::Easy), category: String::new() };
        Self { filter, hand: None, streak: 0, best_streak: 0, seen: Vec::new() }
    }
}

impl Alone {
    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    fn open_hand(&mut self) -> Option<&mut Hand> {
        self.hand.as_mut().filter(|hand| hand.is_found().is_none())
    }

    /// Whether a word has been begun, and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.hand()
            .is_some_and(|hand| hand.is_found().is_none() && (hand.shows_hint || !hand.round.guesses().is_empty()))
    }

    /// A word that is under way stays, so that a change cannot save a streak.
    pub fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        if !self.is_under_way() {
            self.hand = None;
        }
    }

    /// Puts away a word that has ended.
    pub fn move_on(&mut self) {
        self.hand.take_if(|hand| hand.is_found().is_some());
    }

    /// Deals a word if none is in hand.
    pub fn deal(&mut self, dictionary: &[Listing], dice: &mut Dice) {
        if self.hand.is_some() {
            return;
        }
        let pool: Vec<&Listing> = dictionary.iter().filter(|listing| self.filter.allows(listing)).collect();
        let last_seen = |listing: &Listing| self.seen.iter().rposition(|word| word == listing.entry.word.as_str());
        // A word that has not been seen comes before any that has.
        let longest_ago = pool.iter().map(|listing| last_seen(listing)).min();
        let due: Vec<&Listing> = pool.into_iter().filter(|listing| Some(last_seen(listing)) == longest_ago).collect();
        let Some(Listing { entry, category, .. }) = pick(dice, &due) else { return };
        self.seen.push(entry.word.as_str().into());
        self.seen.drain(..self.seen.len().saturating_sub(REMEMBERED));
        self.hand = Some(Hand {
            round: Round::new(entry.word.clone(), LIVES),
            category: category.to_string(),
            hint: entry.hint.clone(),
            shows_hint: false,
            is_given_up: false,
        });
    }

    /// There is no outcome once the word has ended.
    pub fn guess(&mut self, guess: Guess) -> Option<Outcome> {
        let hand = self.open_hand()?;
        let outcome = hand.round.guess(guess);
        match hand.is_found() {
            Some(true) => self.streak = self.streak.saturating_add(1),
            Some(false) => self.streak = 0,
            None => {}
        }
        self.best_streak = self.best_streak.max(self.streak);
        outcome
    }

    pub fn show_hint(&mut self) {
        if let Some(hand) = self.open_hand() {
            hand.shows_hint = true;
        }
    }

    pub fn give_up(&mut self) {
        if let Some(hand) = self.open_hand() {
            hand.is_given_up = true;
            self.streak = 0;
        }
    }
}

//! One word as its guesser plays it. A match, "Play alone" and a list all play their words through this.

use serde::{Deserialize, Serialize};
use text::counted;

use super::round::{Guess, Outcome, Round, Side};
use crate::words::{
    Entry, Letter, Word, WordError,
    alphabet::{OffKeys, check_keys},
    spelt,
};

/// As many as YOU WILL BE HANG has letters. Only a match can choose another number.
pub const USUAL_LIVES: usize = 13;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    Guess(Guess),
    Hint,
    Quit,
}

/// Why some text is not a guess. It costs no life.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    #[error("The word has {}, but this has {found}.", counted(*wanted, "letter"))]
    WrongLength { wanted: usize, found: usize },
    #[error(transparent)]
    NotLetters(#[from] WordError),
    #[error(transparent)]
    OffKeys(#[from] OffKeys),
}

/// A round, and whether its guesser has asked for the hint or given up.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub round: Round,
    pub shows_hint: bool,
    pub is_given_up: bool,
}

impl Puzzle {
    pub fn new(word: Word, lives: usize) -> Self {
        Self { round: Round::new(word, lives), shows_hint: false, is_given_up: false }
    }

    /// Reads a typed guess at one letter or at the whole word. Every letter of it must be among `keys`.
    pub fn read_guess(&self, typed: &str, keys: &[Letter]) -> Result<Guess, GuessError> {
        let word = self.round.word();
        if word.is_alternative(typed) {
            return Ok(Guess::Word(word.folded()));
        }
        let letters = self.round.read_letters(&word.respelt(typed))?;
        let wanted = self.round.points();
        let guess = match letters[..] {
            [letter] => Guess::Letter(letter.key()),
            [] if let Some(other) = typed.trim().chars().next() => return Err(WordError::NotALetter(other).into()),
            _ if letters.len() == wanted => Guess::Word(spelt(letters.iter().copied())),
            _ => return Err(GuessError::WrongLength { wanted, found: letters.len() }),
        };
        check_keys(&letters, keys, self.round.word().rule())?;
        Ok(guess)
    }

    /// Makes a move, unless the word has ended. Only a guess has an outcome.
    pub fn play(&mut self, play: Move) -> Option<Outcome> {
        match play {
            _ if self.has_ended() => {}
            Move::Guess(Guess::Letter(letter)) => {
                let word = self.round.word();
                let own = word.rule().letter(&word.respelt(&letter.to_string())).unwrap_or(letter);
                return self.round.guess(Guess::Letter(own));
            }
            Move::Guess(guess) => return self.round.guess(guess),
            Move::Hint => self.shows_hint = true,
            Move::Quit => self.is_given_up = true,
        }
        None
    }

    /// Returns `None` while the word is still being guessed.
    pub fn is_found(&self) -> Option<bool> {
        if self.is_given_up { Some(false) } else { self.round.winner().map(|side| side == Side::Guesser) }
    }

    pub fn has_ended(&self) -> bool {
        self.is_found().is_some()
    }

    pub fn has_begun(&self) -> bool {
        self.shows_hint || !self.round.guesses().is_empty()
    }

    /// The word's `hint` with the word blanked out. Returns `None` until it is asked for, or the word has ended.
    pub fn shown_hint(&self, hint: &str) -> Option<String> {
        let entry = Entry { word: self.round.word().clone(), hint: hint.into() };
        (self.shows_hint || self.has_ended()).then(|| entry.blanked_hint())
    }
}

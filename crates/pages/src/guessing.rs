//! Hangman's keys and field, in a match, alone and in a list alike: what is being typed, and the last guess.

use games::{
    hangman::{Guess, Move, Outcome, Puzzle},
    words::Letter,
};

pub const NEAR_MISS: &str = "Nearly! Only the accents are wrong.";

#[derive(PartialEq)]
pub enum Input {
    /// A key on the screen.
    Key(Letter),
    /// What one key of a real keyboard has typed.
    Stroke(String),
    /// The field now holds this.
    Type(String),
    Submit,
    Hint,
    Quit,
}

/// The last thing worth saying about the word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    Guessed(Guess, Outcome),
    /// The whole word was right but for its accents.
    NearMiss,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Guessing {
    /// A guess at the whole word, as it is being typed.
    pub typed: String,
    pub news: Option<News>,
    /// Why the last guess was not taken.
    pub refusal: Option<String>,
}

impl Guessing {
    /// The move that an input makes. Typing makes none, and nor does a near miss or a refused guess.
    pub(crate) fn take(&mut self, input: Input, puzzle: &Puzzle, keys: &[Letter]) -> Option<Move> {
        self.refusal = None;
        match input {
            _ if puzzle.has_ended() => None,
            Input::Type(text) => {
                self.typed = text;
                None
            }
            Input::Key(letter) => Some(Move::Guess(Guess::Letter(letter))),
            Input::Stroke(key) => self.read(&key, puzzle, keys),
            Input::Submit => self.read(&self.typed.clone(), puzzle, keys).inspect(|_| self.typed.clear()),
            Input::Hint => Some(Move::Hint),
            Input::Quit => Some(Move::Quit),
        }
    }

    fn read(&mut self, text: &str, puzzle: &Puzzle, keys: &[Letter]) -> Option<Move> {
        if puzzle.round.word().differs_only_in_accents(text) {
            self.news = Some(News::NearMiss);
            return None;
        }
        let guess = puzzle.read_guess(text, keys);
        guess.map(Move::Guess).inspect_err(|error| self.refusal = Some(error.to_string())).ok()
    }
}

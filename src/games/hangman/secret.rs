//! The setter's word, as it is typed key by key.

use crate::games::{
    case,
    number::counted,
    words::{Letter, MAX_LETTERS, Word, WordError},
};

/// Why a key, or the finished word, is refused. No message shows a letter of the word.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SecretError {
    #[error("The word must have exactly {}, but has {typed}.", counted(*wanted, "letter"))]
    Length { wanted: usize, typed: usize },
    #[error(transparent)]
    NotAWord(#[from] WordError),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    /// Adds a letter, even one too many: dropping it unseen could leave some other real word.
    ///
    /// # Errors
    /// When it is not a letter.
    pub fn push(&mut self, character: char) -> Result<(), SecretError> {
        Letter::of(character).ok_or(WordError::NotALetter(character))?;
        if self.typed() < 2 * MAX_LETTERS {
            self.0.push(character);
        }
        Ok(())
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    pub fn typed(&self) -> usize {
        self.0.chars().count()
    }

    pub fn peek(&self) -> String {
        case::upper(&self.0)
    }

    /// # Errors
    /// When the word does not have exactly `wanted` letters.
    pub fn finish(&self, wanted: usize) -> Result<Word, SecretError> {
        match self.typed() {
            typed if typed == wanted => Ok(Word::parse(&self.0)?),
            typed => Err(SecretError::Length { wanted, typed }),
        }
    }
}

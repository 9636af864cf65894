//! The setter's word, as it is typed key by key.

use text::{case, counted, unicode::is_mark};

use crate::words::{MAX_LETTERS, Word, WordError, clusters};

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
    /// Adds a letter, or a mark to the last one. It takes even one too many: dropping that unseen could leave some
    /// other real word.
    pub fn push(&mut self, character: char) -> Result<(), SecretError> {
        let fits = if is_mark(character) { !self.0.is_empty() } else { character.is_alphabetic() };
        if !fits {
            return Err(WordError::NotALetter(character).into());
        }
        if self.typed() < 2 * MAX_LETTERS && self.0.len() < 100 * MAX_LETTERS {
            self.0.push(character);
        }
        Ok(())
    }

    pub fn pop(&mut self) {
        self.0.truncate(self.0.len() - clusters(&self.0).last().map_or(0, str::len));
    }

    pub fn typed(&self) -> usize {
        clusters(&self.0).count()
    }

    pub fn peek(&self) -> String {
        case::upper(&self.0)
    }

    pub fn finish(&self, wanted: usize) -> Result<Word, SecretError> {
        match self.typed() {
            typed if typed == wanted => Ok(Word::parse(&self.0)?),
            typed => Err(SecretError::Length { wanted, typed }),
        }
    }
}

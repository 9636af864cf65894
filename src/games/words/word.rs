//! A word, as typed, that is known to be playable.

use serde::{Deserialize, Serialize};

use super::letter::{Letter, fold, is_accent};
use crate::games::{case, number::counted, text::tidy};

pub const MIN_LETTERS: usize = 2;
pub const MAX_LETTERS: usize = 30;
/// Room for accents and punctuation around the most letters.
const MAX_CHARACTERS: usize = 4 * MAX_LETTERS;

/// Why some text is not a word.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("{} is not allowed: use letters only, A to Z, with or without accents.{}", name(*.0), advice(*.0))]
    NotALetter(char),
    #[error("A word has {MIN_LETTERS} to {MAX_LETTERS} letters, and this has {}.", counted(*.0, "letter"))]
    Length(usize),
    #[error("A word has at most {MAX_CHARACTERS} characters, counting accents and punctuation.")]
    Padded,
}

fn name(character: char) -> String {
    match character {
        ' ' => "A space".into(),
        '-' => "The hyphen “-”".into(),
        _ => format!("“{character}”"),
    }
}

fn advice(character: char) -> &'static str {
    match character {
        'ß' => " Write it as ss.",
        'œ' | 'Œ' => " Write it as oe.",
        'æ' | 'Æ' => " Write it as ae.",
        _ => "",
    }
}

/// 2 to 30 Latin letters, perhaps with spaces, hyphens and apostrophes among them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Word(String);

/// One place in a word: a letter with its accents, or a piece of punctuation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Glyph {
    /// In capitals, so that the case gives nothing away.
    pub shown: String,
    pub letter: Option<Letter>,
}

impl Word {
    /// Reads an entry of a list, such as `ice cream` or `don't`.
    ///
    /// # Errors
    /// When there is any other character, or too few or too many letters.
    pub fn parse(text: &str) -> Result<Self, WordError> {
        let word = Self(tidy(text));
        check_characters(&word.0)?;
        match word.letter_count() {
            MIN_LETTERS..=MAX_LETTERS if word.0.chars().count() > MAX_CHARACTERS => Err(WordError::Padded),
            MIN_LETTERS..=MAX_LETTERS => Ok(word),
            length => Err(WordError::Length(length)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn capitals(&self) -> String {
        case::upper(&self.0)
    }

    /// The letters in lower-case A to Z, by which words are compared.
    pub fn folded(&self) -> String {
        fold(&self.0)
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(Letter::of)
    }

    pub fn letter_count(&self) -> usize {
        self.letters().count()
    }

    pub fn glyphs(&self) -> Vec<Glyph> {
        let mut glyphs: Vec<Glyph> = Vec::new();
        for character in self.0.chars() {
            match glyphs.last_mut() {
                Some(glyph) if is_accent(character) => glyph.shown.push(character),
                _ => glyphs.push(Glyph { shown: case::capital(character).into(), letter: Letter::of(character) }),
            }
        }
        glyphs
    }
}

impl TryFrom<String> for Word {
    type Error = WordError;

    fn try_from(text: String) -> Result<Self, WordError> {
        Self::parse(&text)
    }
}

/// Checks that `text` has only what a word may have.
///
/// # Errors
/// Names the first character that does not belong.
pub fn check_characters(text: &str) -> Result<(), WordError> {
    let belongs = |c: char| Letter::of(c).is_some() || is_accent(c) || " -‐‑'’‘".contains(c);
    text.chars().find(|&c| !belongs(c)).map_or(Ok(()), |c| Err(WordError::NotALetter(c)))
}

//! A program's own words. The marker understands only the plainest English, and compares the rest without reading it.

use std::ops::Range;

use super::printout::stretches;

/// Something that a program must say, in words of its own choosing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    YouWin,
    ComputerWins,
    Danger,
    BadFloor,
}

impl Meaning {
    /// As in "Does it say …?"
    pub fn in_words(self) -> &'static str {
        match self {
            Self::YouWin => "that you win",
            Self::ComputerWins => "that the computer wins",
            Self::Danger => "that there is danger",
            Self::BadFloor => "that a floor is refused",
        }
    }

    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::YouWin => Some(Self::ComputerWins),
            Self::ComputerWins => Some(Self::YouWin),
            Self::Danger | Self::BadFloor => None,
        }
    }
}

/// A line, a sentence or a prompt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    /// Its words in small letters, without and with its numbers.
    pub words: String,
    pub whole: String,
    pub place: Range<usize>,
}

/// The phrases that have a word in them.
pub fn phrases(text: &str) -> Vec<Phrase> {
    let phrase = |place: Range<usize>| {
        let untrimmed = &text[place.clone()];
        let start = place.end - untrimmed.trim_start().len();
        let words = words(untrimmed).join(" ");
        let whole = untrimmed.trim().to_lowercase();
        (!words.is_empty()).then(|| Phrase { words, whole, place: start..start + untrimmed.trim().len() })
    };
    stretches(text, |character| !"\n.!?:>。！？：".contains(character)).into_iter().filter_map(phrase).collect()
}

/// In small letters. An apostrophe parts two.
pub fn words(text: &str) -> Vec<String> {
    text.split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Whether `word` is in a `list` that has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

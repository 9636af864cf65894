//! A program's own words. The marker understands only the plainest English, and compares the rest without reading it.

use std::ops::Range;

use crate::{
    part::Part,
    scan::{stretches, words},
};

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

    pub fn part(self) -> Part {
        match self {
            Self::YouWin | Self::ComputerWins => Part::Winner,
            Self::Danger => Part::Alarm,
            Self::BadFloor => Part::BadFloors,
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
    /// The words alone, in small letters: `player wins` for "Player 2 wins".
    pub words: String,
    /// The whole phrase in small letters: `player 2 wins`.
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

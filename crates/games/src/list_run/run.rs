//! How far a player has got with a list, as it is saved.

use serde::{Deserialize, Serialize};

use super::{Hand, Play};
use crate::{hangman::MAX_PLAYERS, scramble::Puzzle, words::WordList};

/// What came of one word, one time that it was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mark {
    /// Its place in the list.
    pub entry: usize,
    /// 0 for the first time through the list, and then one more for each practice.
    pub pass: u16,
    pub seat: usize,
    pub is_found: bool,
    pub hints: u16,
    pub wrong_tries: u16,
    pub points: u16,
}

/// Enough to list a run by, without its list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    /// The number of the word in hand, and how many this pass has.
    pub place: (usize, usize),
    /// Whether a move has been made, and some word is still to be found.
    pub is_under_way: bool,
    /// When it was last played, in milliseconds since 1970.
    pub time: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub summary: Summary,
    pub(super) pass: u16,
    pub(super) marks: Vec<Mark>,
    /// It stays once it has ended, until the player moves on.
    pub(super) hand: Option<Hand>,
    /// The names of those who take turns, as typed. With none, there is one player.
    pub(super) players: Vec<String>,
    /// Whether each word comes with its hint showing, at no cost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_meaning: bool,
    /// When it was begun, in seconds since 1970. That tells one try at a list from another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began: Option<u32>,
}

impl Run {
    /// Whether a value that was read from outside could have come about here.
    pub fn obeys_rules(&self) -> bool {
        self.players.len() <= MAX_PLAYERS && self.hand.iter().all(Hand::obeys_rules)
    }
}

impl Run {
    /// A fresh run with the same players, by the same rules.
    pub fn restarted(&self) -> Self {
        Self { players: self.players.clone(), shows_meaning: self.shows_meaning, ..Self::default() }
    }

    pub fn with_players(self, players: Vec<String>) -> Self {
        Self { players, ..self }
    }

    /// Whether some word has been played to its end.
    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// A run that starts with this puzzle in hand, if its word is in the list.
    pub fn with_puzzle(list: &WordList, puzzle: Puzzle) -> Self {
        let entry = list.entries.iter().position(|entry| entry.word == puzzle.entry().word);
        Self {
            hand: entry.map(|entry| Hand { entry, play: Play::Scramble(puzzle), near_misses: 0 }),
            ..Self::default()
        }
    }

    /// Whether it could have come from `list`.
    pub(super) fn fits(&self, list: &WordList) -> bool {
        self.marks.iter().all(|mark| mark.entry < list.entries.len())
            && self.hand.iter().all(|hand| list.entries.get(hand.entry).is_some_and(|entry| entry.word == *hand.word()))
    }

    pub(super) fn this_pass(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.pass == self.pass)
    }
}

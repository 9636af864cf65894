//! How far a player has got with a list, as it is saved.

use serde::{Deserialize, Serialize};

use super::{AnyPuzzle, DealtWord, Game, Owner};
use crate::{hangman::MAX_PLAYERS, scramble::Puzzle, words::WordList};

/// What came of one word, one time that it was dealt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The first wrong spelling.
    #[serde(default)]
    pub spelling: Option<String>,
}

impl Mark {
    /// In hangman, a wrong try is a letter, and says nothing about spelling.
    pub fn was_misspelt(&self, game: Game) -> bool {
        self.spelling.is_some() || (game == Game::Scramble && self.wrong_tries > 0)
    }
}

/// What "Lists under way" shows of a run, so that it need not load the list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    /// The numbers of "Word 3 of 8".
    pub place: (usize, usize),
    /// Whether a move has been made, and some word is still to be found.
    pub is_under_way: bool,
    /// When it was last played, in milliseconds since 1970.
    pub time: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunProgress {
    pub summary: Summary,
    pub(super) pass: u16,
    pub(super) marks: Vec<Mark>,
    /// A word that has ended stays here until the player moves on.
    #[serde(rename = "hand")]
    pub(super) dealt: Option<DealtWord>,
    /// The names of those who take turns, as typed. With none, there is one player.
    pub(super) players: Vec<String>,
    /// Whether each word comes with its hint showing, at no cost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_meaning: bool,
    /// When it was begun, in seconds since 1970. That tells one try at a list from another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began: Option<u32>,
    /// Whether a scramble asks for each word from its meaning, and shows the tiles only as a hint.
    #[serde(default)]
    pub hides_tiles: bool,
    #[serde(default)]
    pub owner: Owner,
}

impl RunProgress {
    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.players.len() <= MAX_PLAYERS && self.dealt.iter().all(|dealt| dealt.puzzle.obeys_rules())
    }

    /// The next try, with the same players and no name.
    pub fn restarted(&self) -> Self {
        Self { players: self.players.clone(), owner: self.owner.of_next_try(self.has_begun()), ..Self::default() }
    }

    /// Whether a move has been made.
    pub fn has_begun(&self) -> bool {
        self.has_marks() || self.dealt.as_ref().is_some_and(DealtWord::has_begun)
    }

    pub fn with_players(self, players: Vec<String>) -> Self {
        Self { players, ..self }
    }

    /// Whether some word has been played to its end.
    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// A run that starts with this current puzzle, if its word is in the list.
    pub fn with_puzzle(list: &WordList, puzzle: Puzzle) -> Self {
        let entry = list.entries.iter().position(|entry| entry.word == puzzle.entry().word);
        Self { dealt: entry.map(|entry| DealtWord::new(entry, AnyPuzzle::Scramble(puzzle))), ..Self::default() }
    }

    /// Whether it could have come from `list`.
    pub(super) fn fits(&self, list: &WordList) -> bool {
        let is_in_list =
            |dealt: &DealtWord| list.entries.get(dealt.entry).is_some_and(|entry| entry.word == *dealt.puzzle.word());
        self.marks.iter().all(|mark| mark.entry < list.entries.len()) && self.dealt.iter().all(is_in_list)
    }

    pub(super) fn this_pass(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.pass == self.pass)
    }
}

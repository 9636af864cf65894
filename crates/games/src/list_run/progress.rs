//! How far a player has got with a list, as it is saved.

use serde::{Deserialize, Serialize};
use text::case::name_key;

use super::{AnyPuzzle, DealtWord, Game};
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
    /// Tells it from another that was begun in the same second.
    #[serde(default)]
    pub id: Option<u32>,
    /// Whether a scramble asks for each word from its meaning, and shows the tiles only as a hint.
    #[serde(default)]
    pub hides_tiles: bool,
    /// The name to hand in under, as it is typed.
    #[serde(default)]
    pub pupil: String,
    /// Each name that it has been handed in under. The later ones correct the first.
    #[serde(default)]
    pub(super) names_handed_in: Vec<String>,
    /// How many tries were given up with "Start again" before this one.
    #[serde(default)]
    earlier_tries: u16,
}

impl RunProgress {
    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.players.len() <= MAX_PLAYERS && self.dealt.iter().all(|dealt| dealt.puzzle.obeys_rules())
    }

    /// The next try, with the same players and no name.
    pub fn restarted(&self) -> Self {
        let earlier_tries = self.earlier_tries.saturating_add(self.has_begun().into());
        Self { players: self.players.clone(), earlier_tries, ..Self::default() }
    }

    /// How many tries there have been, with this one.
    pub fn tries(&self) -> usize {
        usize::from(self.earlier_tries) + 1
    }

    /// Whether a move has been made.
    pub fn has_begun(&self) -> bool {
        self.has_marks() || self.dealt.as_ref().is_some_and(DealtWord::has_begun)
    }

    /// The latest name that it was handed in under.
    pub fn handed_in_as(&self) -> Option<&str> {
        self.names_handed_in.last().map(String::as_str)
    }

    /// Once it is handed in, the name may lose a slip or gain a surname, but may not become someone else's.
    pub fn may_be_handed_in_as(&self, name: &str) -> bool {
        let Some(first) = self.names_handed_in.first().map(|first| name_key(first)) else { return true };
        let name = name_key(name.trim());
        let is_longer_form =
            |short: &str, long: &str| long.strip_prefix(short).is_some_and(|rest| rest.starts_with(' '));
        strsim::osa_distance(&first, &name) <= 1 + first.chars().count() / 5
            || is_longer_form(&first, &name)
            || is_longer_form(&name, &first)
    }

    /// How many corrections there will have been, if it is handed in under `name`.
    pub(super) fn corrections_as(&self, name: &str) -> usize {
        self.names_handed_in.len() - usize::from(self.handed_in_as() == Some(name))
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

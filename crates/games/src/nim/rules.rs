//! What is settled before a game.

use serde::{Deserialize, Serialize};
use text::{counted, number, number::NumberError};

pub const MAX_STONES: u32 = 1_000_000_000;
pub const MAX_PILES: usize = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    #[default]
    You,
    Rival,
}

impl Seat {
    pub fn other(self) -> Self {
        if self == Self::You { Self::Rival } else { Self::You }
    }
}

/// The default is the core game: take one or two, and the last stone loses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The most stones that one move may take, if there is a most.
    pub limit: Option<u32>,
    pub last_wins: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { limit: Some(2), last_wins: false }
    }
}

impl Rules {
    /// The most that a move may take from a pile of `stones`.
    pub fn most(self, stones: u32) -> u32 {
        self.limit.map_or(stones, |limit| limit.min(stones))
    }

    /// The rules in two sentences.
    pub fn describe(self, piles: usize) -> String {
        let amount = match self.limit {
            None => "any number of stones".into(),
            Some(1) => "one stone".into(),
            Some(2) => "one or two stones".into(),
            Some(limit) => format!("up to {}", counted(limit, "stone")),
        };
        let source = if piles > 1 { " from one pile" } else { "" };
        format!(
            "Take {amount}{source}. Whoever takes the last stone {}.",
            if self.last_wins { "wins" } else { "loses" }
        )
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Perfect,
    Casual,
    Person,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub rules: Rules,
    pub opponent: Opponent,
    pub first: Seat,
}

impl Options {
    /// A seat's name, and the ending of the verbs that follow it.
    pub fn subject(self, seat: Seat) -> (&'static str, &'static str) {
        match (self.opponent, seat) {
            (Opponent::Person, Seat::You) => ("Player 1", "s"),
            (Opponent::Person, Seat::Rival) => ("Player 2", "s"),
            (_, Seat::You) => ("You", ""),
            (_, Seat::Rival) => ("Computer", "s"),
        }
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        seat == Seat::Rival && self.opponent != Opponent::Person
    }
}

/// Why some text does not give the piles.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PileError {
    #[error(transparent)]
    Size(#[from] NumberError),
    #[error("A game has 1 to {MAX_PILES} piles.")]
    Count,
}

/// Reads one to six pile sizes, such as `3, 4, 5`. A number written in thousands, such as `1,500`, is one pile.
pub fn read_piles(text: &str) -> Result<Vec<u32>, PileError> {
    let sizes = number::large_list_items(text).take(MAX_PILES + 1).map(|item| number::read(item, 1, MAX_STONES));
    let piles: Vec<u32> = sizes.collect::<Result<_, _>>()?;
    if (1..=MAX_PILES).contains(&piles.len()) { Ok(piles) } else { Err(PileError::Count) }
}

/// Reads the most that a move may take: a number, or `any`.
pub fn read_limit(text: &str) -> Result<Option<u32>, NumberError> {
    if text.trim().eq_ignore_ascii_case("any") { Ok(None) } else { number::read(text, 1, MAX_STONES).map(Some) }
}

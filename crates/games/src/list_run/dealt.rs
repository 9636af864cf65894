//! The two games in which a list can be played, and one word in either.

use serde::{Deserialize, Serialize};

use crate::{
    Dice,
    hangman::{self, Drawing, USUAL_LIVES},
    scramble::{self, Ending, shuffle},
    words::{Entry, Word},
};

/// A longer word always has an order that spells nothing rude.
const LONGEST_DOUBTFUL: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Scramble,
    Hangman,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Scramble, Self::Hangman];

    /// Its name in a sentence, in a key and in a link.
    pub fn name(self) -> &'static str {
        if self == Self::Scramble { "scramble" } else { "hangman" }
    }

    /// What follows the `#` of a link to this game. A scramble's link carries the picture only if it is the gallows.
    pub fn fragment(self, parameter: &str, picture: Drawing) -> String {
        match (self, picture) {
            (Self::Scramble, Drawing::Snowman) => format!("/scramble?{parameter}"),
            _ => format!("/{}?{parameter}&picture={}", self.name(), picture.name()),
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Scramble { Self::Hangman } else { Self::Scramble }
    }

    pub(super) fn can_play(self, word: &Word) -> bool {
        let can_shuffle = || word.letter_count() > LONGEST_DOUBTFUL || shuffle::is_possible(word);
        self == Self::Hangman || (shuffle::has_another_order(word) && can_shuffle())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnyPuzzle {
    Scramble(scramble::Puzzle),
    Hangman(hangman::Puzzle),
}

impl AnyPuzzle {
    pub(super) fn deal(game: Game, entry: Entry, dice: &mut Dice) -> Option<Self> {
        match game {
            Game::Scramble => scramble::Puzzle::mixed(entry, dice).map(Self::Scramble),
            Game::Hangman => Some(Self::Hangman(hangman::Puzzle::new(entry.word, USUAL_LIVES))),
        }
    }

    pub fn word(&self) -> &Word {
        match self {
            Self::Scramble(puzzle) => &puzzle.entry().word,
            Self::Hangman(puzzle) => puzzle.round.word(),
        }
    }

    /// Returns `None` while the word is still being played.
    pub fn is_found(&self) -> Option<bool> {
        match self {
            Self::Scramble(puzzle) => puzzle.ending().map(|ending| ending == Ending::Solved),
            Self::Hangman(puzzle) => puzzle.is_found(),
        }
    }

    pub fn points(&self) -> usize {
        match self {
            Self::Scramble(puzzle) => puzzle.points(),
            Self::Hangman(puzzle) => usize::from(puzzle.is_found() == Some(true)) * puzzle.round.points(),
        }
    }

    pub(super) fn hints(&self) -> usize {
        match self {
            Self::Scramble(puzzle) => puzzle.hints(),
            Self::Hangman(puzzle) => usize::from(puzzle.shows_hint),
        }
    }

    pub(super) fn wrong_tries(&self) -> usize {
        match self {
            Self::Scramble(puzzle) => puzzle.wrong_guesses(),
            Self::Hangman(puzzle) => puzzle.round.misses(),
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        match self {
            Self::Scramble(puzzle) => !puzzle.moves().is_empty(),
            Self::Hangman(puzzle) => puzzle.has_begun(),
        }
    }

    pub(super) fn obeys_rules(&self) -> bool {
        match self {
            Self::Scramble(puzzle) => puzzle.obeys_rules(),
            Self::Hangman(puzzle) => puzzle.round.lives() == USUAL_LIVES,
        }
    }
}

/// The word of a list that is being played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtWord {
    /// Its place in the list.
    pub entry: usize,
    #[serde(rename = "play")]
    pub puzzle: AnyPuzzle,
    /// Answers that the puzzle does not take, as they have other letters or accents.
    pub(super) near_misses: usize,
    /// The first wrong spelling, if one of those came first.
    #[serde(default)]
    pub(super) spelling: Option<String>,
    /// Where the tiles are hidden, whether a word that has no meaning has been looked at and covered.
    #[serde(default)]
    pub is_covered: bool,
    /// Where the tiles are hidden, whether they have been asked for as a hint.
    #[serde(default)]
    pub shows_tiles: bool,
}

impl DealtWord {
    pub(super) fn new(entry: usize, puzzle: AnyPuzzle) -> Self {
        Self { entry, puzzle, near_misses: 0, spelling: None, is_covered: false, shows_tiles: false }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.puzzle.has_begun() || self.near_misses > 0 || self.shows_tiles
    }

    pub(super) fn first_wrong_spelling(&self) -> Option<String> {
        let AnyPuzzle::Scramble(puzzle) = &self.puzzle else { return self.spelling.clone() };
        let wrong_order = puzzle.moves().iter().find_map(|play| match play {
            scramble::Move::Guess(guess) if !puzzle.is_answer(guess) => Some(guess.clone()),
            _ => None,
        });
        self.spelling.clone().or(wrong_order)
    }
}

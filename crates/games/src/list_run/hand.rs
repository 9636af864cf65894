//! The word that is being played.

use serde::{Deserialize, Serialize};

use crate::{
    Dice,
    hangman::{Drawing, Round, Side},
    scramble::{Ending, Puzzle, shuffle},
    words::{Entry, Word},
};

/// As many as each drawing's own phrase has letters.
const LIVES: usize = 13;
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
pub enum Play {
    Scramble(Puzzle),
    Hangman { round: Round, shows_hint: bool, is_given_up: bool },
}

impl Play {
    pub fn word(&self) -> &Word {
        match self {
            Self::Scramble(puzzle) => &puzzle.entry().word,
            Self::Hangman { round, .. } => round.word(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// Its place in the list.
    pub entry: usize,
    pub play: Play,
    /// Answers that were right but for their accents.
    pub(super) near_misses: usize,
}

impl Hand {
    pub(super) fn deal(game: Game, index: usize, entry: &Entry, dice: &mut Dice) -> Option<Self> {
        let play = match game {
            Game::Scramble => Play::Scramble(Puzzle::mixed(entry.clone(), dice)?),
            Game::Hangman => {
                Play::Hangman { round: Round::new(entry.word.clone(), LIVES), shows_hint: false, is_given_up: false }
            }
        };
        Some(Self { entry: index, play, near_misses: 0 })
    }

    pub fn word(&self) -> &Word {
        self.play.word()
    }

    /// Whether the word was found, once it has ended.
    pub fn outcome(&self) -> Option<bool> {
        match &self.play {
            Play::Scramble(puzzle) => puzzle.ending().map(|ending| ending == Ending::Solved),
            Play::Hangman { is_given_up: true, .. } => Some(false),
            Play::Hangman { round, .. } => round.winner().map(|side| side == Side::Guesser),
        }
    }

    pub fn points(&self) -> usize {
        match &self.play {
            Play::Scramble(puzzle) => puzzle.points(),
            Play::Hangman { round, .. } => usize::from(self.outcome() == Some(true)) * round.points(),
        }
    }

    pub(super) fn hints(&self) -> usize {
        match &self.play {
            Play::Scramble(puzzle) => puzzle.hints(),
            Play::Hangman { shows_hint, .. } => usize::from(*shows_hint),
        }
    }

    pub(super) fn wrong_tries(&self) -> usize {
        self.near_misses.saturating_add(match &self.play {
            Play::Scramble(puzzle) => puzzle.wrong_guesses(),
            Play::Hangman { round, .. } => round.misses(),
        })
    }

    pub(super) fn has_begun(&self) -> bool {
        match &self.play {
            Play::Scramble(puzzle) => !puzzle.moves().is_empty(),
            Play::Hangman { round, shows_hint, .. } => *shows_hint || !round.guesses().is_empty(),
        }
    }

    pub(super) fn obeys_rules(&self) -> bool {
        match &self.play {
            Play::Scramble(puzzle) => puzzle.obeys_rules(),
            Play::Hangman { round, .. } => round.lives() == LIVES,
        }
    }
}

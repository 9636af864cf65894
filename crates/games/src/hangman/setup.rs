//! What is settled before a match: who plays, and with how many lives.

use serde::{Deserialize, Serialize};
use text::{case, quoted, tidy};

use crate::words::{Word, WordError};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 4;
const MAX_NAME_CHARACTERS: usize = 20;

/// Phrases of 13, 9 and 6 lives. The first is the default.
pub const PHRASES: [&str; 3] = ["YOU WILL BE HANG", "OUT OF LUCK", "OH DEAR"];
/// What stands in for the default beside the snowman. It has as many lives.
const SNOWMAN_PHRASE: &str = "THE SNOWMAN WON";

/// What is wrong with a set-up. Seats count from 0.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("A match has {MIN_PLAYERS} to {MAX_PLAYERS} players.")]
    PlayerCount,
    #[error("Player {}’s name is longer than {MAX_NAME_CHARACTERS} characters.", .0 + 1)]
    LongName(usize),
    #[error("Two players are both called {}. Names must differ by more than capitals.", quoted(.1))]
    SameName(usize, String),
    #[error("The phrase cannot be used. {0}")]
    Phrase(WordError),
}

/// Two to four different names, in order of seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredNames")]
pub struct Players(Vec<String>);

#[derive(Deserialize)]
struct StoredNames(Vec<String>);

impl TryFrom<StoredNames> for Players {
    type Error = SetupError;

    /// They need not differ. What counts as one name has grown, and that must not make a stored round damaged.
    fn try_from(StoredNames(names): StoredNames) -> Result<Self, SetupError> {
        Self::tidied(names)
    }
}

impl TryFrom<Vec<String>> for Players {
    type Error = SetupError;

    /// A blank name becomes P1 to P4.
    fn try_from(names: Vec<String>) -> Result<Self, SetupError> {
        let Self(names) = Self::tidied(names.iter().map(|name| case::composed(name).into()).collect())?;
        match (1..names.len()).find(|&seat| names[..seat].iter().any(|earlier| case::is_same(earlier, &names[seat]))) {
            Some(seat) => Err(SetupError::SameName(seat, names[seat].clone())),
            None => Ok(Self(names)),
        }
    }
}

impl Players {
    fn tidied(mut names: Vec<String>) -> Result<Self, SetupError> {
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&names.len()) {
            return Err(SetupError::PlayerCount);
        }
        let is_long = |name: &str| name.chars().count() > MAX_NAME_CHARACTERS;
        for (seat, name) in names.iter_mut().enumerate() {
            *name = tidy(name);
            if name.is_empty() {
                *name = format!("P{}", seat + 1);
            }
            if is_long(name) && is_long(&case::composed(name)) {
                return Err(SetupError::LongName(seat));
            }
        }
        Ok(Self(names))
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    /// The name at a seat, which is empty if nobody sits there.
    pub fn name(&self, seat: usize) -> &str {
        self.0.get(seat).map_or("", String::as_str)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// The phrase that misses spell out. Its letters are the lives.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase(Word);

impl Phrase {
    pub fn parse(text: &str) -> Result<Self, SetupError> {
        let word = Word::parse(text).map_err(SetupError::Phrase)?;
        if word.letter_count() == 1 { Err(SetupError::Phrase(WordError::Length(1))) } else { Ok(Self(word)) }
    }

    pub fn word(&self) -> &Word {
        &self.0
    }

    pub fn lives(&self) -> usize {
        self.0.letter_count()
    }

    /// The part that `misses` have revealed. Spaces come free.
    pub fn revealed(&self, misses: usize) -> String {
        let mut letters = 0;
        let shown = self.0.glyphs().into_iter().take_while(|glyph| {
            let is_due = letters < misses;
            letters += usize::from(glyph.letter.is_some());
            is_due
        });
        shown.map(|glyph| glyph.shown).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Goes by how common each letter is.
    Casual,
    /// Narrows down the list of valid words.
    Sharp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub seat: usize,
    pub skill: Skill,
    /// Whether it sets the words of the user's own list, instead of the dictionary's.
    pub own_list: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drawing {
    #[default]
    Gallows,
    Snowman,
}

impl Drawing {
    /// Its name in a link.
    pub fn name(self) -> &'static str {
        if self == Self::Gallows { "gallows" } else { "snowman" }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Gallows, Self::Snowman].into_iter().find(|drawing| drawing.name().eq_ignore_ascii_case(name))
    }

    /// The phrase of 13 lives that goes with it.
    pub fn phrase(self) -> &'static str {
        if self == Self::Gallows { PHRASES[0] } else { SNOWMAN_PHRASE }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub players: Players,
    pub computer: Option<Computer>,
    pub phrase: Phrase,
    pub drawing: Drawing,
}

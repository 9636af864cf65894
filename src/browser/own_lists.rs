//! The own list that each word game is playing. One that both are playing is stored once.

use serde::{Deserialize, Serialize};

use super::{storage, tab};
use crate::games::words::WordList;

/// The prefix of these lists' keys.
pub const KEYS: &str = "own:";
const BOTH: &str = "own:both";
/// Where a list waits on its way from the lists page to a game.
const HANDED: &str = "handed-list";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    Scramble,
    Hangman,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Scramble, Self::Hangman];

    fn key(self) -> &'static str {
        if self == Self::Scramble { "own:scramble" } else { "own:hangman" }
    }

    fn other(self) -> Self {
        if self == Self::Scramble { Self::Hangman } else { Self::Scramble }
    }
}

pub fn load(game: Game) -> Option<WordList> {
    storage::load(game.key()).or_else(|| storage::load(BOTH))
}

/// Gives a game its list, or with none takes its list away.
pub fn set(game: Game, list: Option<&WordList>) {
    let others = load(game.other());
    let entries = match (list, others.as_ref()) {
        (Some(list), Some(others)) if list == others => {
            [(BOTH, Some(list)), (game.key(), None), (game.other().key(), None)]
        }
        (list, others) => [(BOTH, None), (game.key(), list), (game.other().key(), others)],
    };
    // Removing comes first, to make room.
    entries.iter().filter(|(_, list)| list.is_none()).for_each(|(key, _)| storage::remove(key));
    storage::save_all(entries.into_iter().filter_map(|(key, list)| Some((key.into(), list?))));
}

/// Leaves a list for the game that this tab opens next, which decides what becomes of the one that it has.
pub fn hand_over(list: &WordList) {
    tab::save(HANDED, list);
}

/// The list that was handed over, or else the one that the game has.
pub fn receive(game: Game) -> Option<WordList> {
    let handed = tab::load(HANDED);
    tab::remove(HANDED);
    handed.or_else(|| load(game))
}

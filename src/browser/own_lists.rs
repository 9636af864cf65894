//! A list on its way to a game, and the lists of puzzles and matches that were stored before lists had runs.

use super::{storage, tab};
use crate::rules::{list_run::Game, words::WordList};

/// The prefix of these lists' keys.
pub const KEYS: &str = "own:";
const BOTH: &str = "own:both";
/// Where a list waits on its way from the lists page to a game.
const HANDED: &str = "handed-list";

fn key(game: Game) -> &'static str {
    if game == Game::Scramble { "own:scramble" } else { "own:hangman" }
}

pub fn load(game: Game) -> Option<WordList> {
    storage::load(key(game)).or_else(|| storage::load(BOTH))
}

/// Gives a game its list, or with none takes its list away.
pub fn set(game: Game, list: Option<&WordList>) {
    let others = load(game.other());
    let entries = match (list, others.as_ref()) {
        (Some(list), Some(others)) if list == others => {
            [(BOTH, Some(list)), (key(game), None), (key(game.other()), None)]
        }
        (list, others) => [(BOTH, None), (key(game), list), (key(game.other()), others)],
    };
    // Removing comes first, to make room.
    entries.iter().filter(|(_, list)| list.is_none()).for_each(|(key, _)| storage::remove(key));
    storage::save_all(entries.into_iter().filter_map(|(key, list)| Some((key.into(), list?))));
}

/// Leaves a list for the game that this tab opens next.
pub fn hand_over(list: &WordList) {
    tab::save(HANDED, list);
}

/// The list that was handed over, or else the one that the game has.
pub fn receive(game: Game) -> Option<WordList> {
    let handed = tab::load(HANDED);
    tab::remove(HANDED);
    handed.or_else(|| load(game))
}

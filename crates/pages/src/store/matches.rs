//! Hangman's matches, each under a key of its own, and which of them is on the screen.

use std::{cmp::Reverse, slice};

use games::hangman::{Id, Match, Phase, Record};
use text::sorted_by;

use super::{Change, Store, rounds};

/// The prefix of their keys.
pub const KEYS: &str = "match:";
/// The prefixes of all that hangman stores.
pub const WITH_ROUNDS: &[&str] = &[KEYS, rounds::KEYS];
/// The notes of which match is on the screen: in this tab, and in the tab that was last looked at.
const TAB_MATCH: &str = "tab-match";
const SHOWN_MATCH: &str = "shown-match";

/// A match that has ended or not begun is kept this long, for a tab that may be showing it.
const IDLE_MS: u64 = 24 * 60 * 60 * 1000;
/// As many of the latest idle matches are kept in any case.
const LATEST_IDLE: usize = 4;

fn key(id: &str) -> String {
    [KEYS, id].concat()
}

/// From the most recently played.
pub fn all(store: &Store) -> Vec<Match> {
    sorted_by(store.load_all(KEYS), |game: &Match| Reverse(game.time))
}

/// A stored match. Its round in play is finished if that has a record, which storage may have had room for alone.
pub fn load(store: &Store, id: &str) -> Option<Match> {
    let mut game: Match = store.load(&key(id))?;
    if let Phase::HandOver(live) | Phase::Guessing(live) = game.phase()
        && let Some(record) = rounds::load(store, &live.id)
    {
        game.adopt(&[record]);
    }
    Some(game)
}

/// The match with any later rounds that were saved when it could not be.
pub fn with_later_rounds(store: &Store, mut game: Match) -> Match {
    game.adopt(&store.search(rounds::KEYS, game.id().as_str()));
    game
}

/// Saves a match, and first the round that has just ended, if one has.
pub fn save(store: &Store, game: &Match) -> Vec<Change> {
    let mut changes = match (game.phase(), game.finished().last()) {
        (Phase::RoundOver, Some(record)) => rounds::save(store, slice::from_ref(record)),
        _ => Vec::new(),
    };
    changes.push(Change::save(&key(game.id().as_str()), game));
    changes
}

pub fn delete(game: &Match) -> Change {
    Change::Remove(key(game.id().as_str()))
}

/// Deletes a match, and leaves its finished rounds in the records.
pub fn dismiss(store: &Store, game: &Match) -> Vec<Change> {
    [vec![delete(game)], rounds::save(store, game.finished())].concat()
}

/// The matches that these rounds belong to.
pub fn of_rounds(store: &Store, records: &[Record]) -> Vec<Match> {
    let mut games = all(store);
    games.retain(|game| records.iter().any(|record| record.match_id == *game.id()));
    games
}

/// Clears away old matches that have nothing left to lose. One that is under way stays until it is dismissed.
pub fn forget_idle(store: &Store, now: u64) -> Vec<Change> {
    let idle = all(store).into_iter().filter(|game| !game.is_under_way()).skip(LATEST_IDLE);
    idle.filter(|game| game.time.saturating_add(IDLE_MS) < now).flat_map(|game| dismiss(store, &game)).collect()
}

/// The match that this tab was showing. A new tab takes the one that was last on the screen, if it is unfinished.
pub fn to_resume(store: &Store) -> Option<Match> {
    if let Some(id) = store.tab.note(TAB_MATCH) {
        return load(store, &id);
    }
    let id = match store.note(SHOWN_MATCH) {
        Some(id) => id,
        None => all(store).first()?.id().as_str().into(),
    };
    load(store, &id).filter(|game| *game.phase() != Phase::Ended)
}

/// Notes which match is on the screen. With none, the set-up form is.
pub fn set_shown(id: Option<&Id>) -> Vec<Change> {
    let id = id.map_or("", Id::as_str);
    vec![Change::NoteInTab(TAB_MATCH.into(), id.into()), Change::Note(SHOWN_MATCH.into(), id.into())]
}

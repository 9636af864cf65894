//! Hangman's matches, each under a key of its own, and which of them is on the screen.

use std::{cmp::Reverse, slice};

use games::hangman::{Id, Match, Phase, Record};

use super::{
    Change, Note, Store,
    keys::{MATCHES, ROUNDS, SHOWN_MATCH},
    rounds,
};

pub const PREFIXES: &[&str] = &[MATCHES.prefix, ROUNDS.prefix];
/// The id of the match on this tab's screen. It is empty while the set-up form is there.
static TAB_MATCH: Note = Note::in_tab("tab-match");

/// A match that has ended or not begun is kept this long, for a tab that may be showing it.
const IDLE_MS: u64 = 24 * 60 * 60 * 1000;
/// This many of the latest idle matches are kept however old they are.
const LATEST_IDLE: usize = 4;

/// From the most recently played.
pub fn all(store: &Store) -> Vec<Match> {
    let mut all = MATCHES.load_all(store);
    all.sort_by_key(|game| Reverse(game.time));
    all
}

/// A stored match. Storage may have had room for a round's record but not for the match, so that record is taken in.
pub fn load(store: &Store, id: &str) -> Option<Match> {
    let mut game = MATCHES.with(id).load(store)?;
    if let Phase::HandOver(open) | Phase::Guessing(open) = game.phase()
        && let Some(record) = ROUNDS.with(&open.id).load(store)
    {
        game.adopt(&[record]);
    }
    Some(game)
}

/// The match with any later rounds that were saved when it could not be.
pub fn with_later_rounds(store: &Store, mut game: Match) -> Match {
    let texts = store.search(ROUNDS.prefix, game.id().as_str());
    game.adopt(&texts.iter().filter_map(|json| ROUNDS.read(json).ok()).collect::<Vec<Record>>());
    game
}

/// Saves a match, and first the round that has just ended, if one has.
pub fn save(store: &Store, game: &Match) -> Vec<Change> {
    let mut changes = match (game.phase(), game.finished().last()) {
        (Phase::RoundOver, Some(record)) => rounds::save(store, slice::from_ref(record)),
        _ => Vec::new(),
    };
    changes.push(MATCHES.with(game.id()).save(game));
    changes
}

pub fn delete(game: &Match) -> Change {
    MATCHES.with(game.id()).remove()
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
    if let Some(id) = TAB_MATCH.load(store) {
        return load(store, &id);
    }
    let id = match SHOWN_MATCH.load(store) {
        Some(id) => id,
        None => all(store).first()?.id().as_str().into(),
    };
    load(store, &id).filter(|game| *game.phase() != Phase::Ended)
}

/// Notes which match is on the screen. With none, the set-up form is.
pub fn set_shown(id: Option<&Id>) -> Vec<Change> {
    let id = id.map_or("", Id::as_str);
    vec![TAB_MATCH.save(id), SHOWN_MATCH.save(id)]
}

//! Where hangman is stored.
//!
//! localStorage has no locks, so each finished round is written once under its own key, and each match has its own
//! key too. Two tabs can then never overwrite each other's history.

use std::cmp::Reverse;

use super::storage;
use crate::games::hangman::{
    Id, Match, Phase, Record,
    backup::{self, ImportError},
};

/// The prefixes of hangman's keys.
pub const KEYS: &[&str] = &[ROUND, MATCH];
const ROUND: &str = "round:";
const MATCH: &str = "match:";
const TAB_MATCH: &str = "tab-match";

/// Older matches can no longer be resumed, though their rounds stay in the records.
const MOST_RESUMABLE: usize = 8;
/// Matches that have ended or not begun are kept only for the tabs that may be showing them.
const MOST_IDLE: usize = 4;

fn round_key(record: &Record) -> String {
    [ROUND, record.id.as_str()].concat()
}

fn has_round(record: &Record) -> bool {
    storage::contains(&round_key(record))
}

/// Saves a round, unless it is already there.
pub fn save_round(record: &Record) {
    if !has_round(record) {
        storage::save(&round_key(record), record);
    }
}

pub fn rounds() -> Vec<Record> {
    storage::load_all(ROUND)
}

/// What came of an import, in rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub already_here: usize,
    /// Here with other contents, which are kept.
    pub differing: usize,
    /// Their keys hold something unreadable.
    pub blocked: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotImported {
    File(ImportError),
    /// So many new rounds will not fit.
    NoRoom(usize),
}

/// Adds all of a backup's new rounds, or none.
///
/// # Errors
/// When the file is unusable, or its rounds do not fit.
pub fn import(file: &[u8]) -> Result<Imported, NotImported> {
    let merge = backup::merge(file, &rounds()).map_err(NotImported::File)?;
    let (blocked, new): (Vec<Record>, Vec<Record>) = merge.new.into_iter().partition(has_round);
    if !storage::add_all(&new.iter().map(|record| (round_key(record), record)).collect::<Vec<_>>()) {
        return Err(NotImported::NoRoom(new.len()));
    }
    Ok(Imported {
        added: new.len(),
        already_here: merge.already_here,
        differing: merge.differing,
        blocked: blocked.len(),
    })
}

/// Deletes rounds, and returns the resumable matches that went with them.
pub fn delete_rounds(records: &[Record]) -> Vec<Match> {
    records.iter().for_each(|record| storage::remove(&round_key(record)));
    let mut games = matches();
    games.retain(|game| records.iter().any(|record| record.match_id == *game.id()));
    games.iter().for_each(|game| delete_match(game.id()));
    storage::retry();
    games
}

/// Saves a match, and first the round that has just ended, if one has.
pub fn save_match(game: &Match) {
    if let (Phase::RoundOver, Some(record)) = (game.phase(), game.finished().last()) {
        save_round(record);
    }
    storage::save(&[MATCH, game.id().as_str()].concat(), game);
}

pub fn load_match(id: &str) -> Option<Match> {
    storage::load(&[MATCH, id].concat())
}

fn delete_match(id: &Id) {
    storage::remove(&[MATCH, id.as_str()].concat());
}

/// The stored matches, from the most recently played.
pub fn matches() -> Vec<Match> {
    let mut games: Vec<Match> = storage::load_all(MATCH);
    games.sort_unstable_by_key(|game| Reverse(game.time));
    games
}

/// Makes room for a new match among those that can be resumed.
pub fn forget_old_matches() {
    // Counted apart, so that matches with nothing to lose never push out one that is being played.
    let (under_way, others): (Vec<Match>, Vec<Match>) = matches().into_iter().partition(Match::is_under_way);
    under_way.iter().skip(MOST_RESUMABLE).chain(others.iter().skip(MOST_IDLE)).for_each(|game| delete_match(game.id()));
}

/// The match that this tab was showing, or in a new tab the latest, if it is unfinished.
pub fn match_to_resume() -> Option<Match> {
    match storage::tab_note(TAB_MATCH) {
        Some(id) => load_match(&id),
        None => matches().into_iter().next().filter(|game| *game.phase() != Phase::Ended),
    }
}

/// Notes which match this tab shows. With none, it shows the set-up form.
pub fn set_tab_match(id: Option<&Id>) {
    storage::set_tab_note(TAB_MATCH, id.map_or("", Id::as_str));
}

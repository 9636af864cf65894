//! Where hangman is stored.
//!
//! localStorage has no locks, so each finished round is written once under its own key, and each match has its own
//! key too. Two tabs can then never overwrite each other's history.

use std::cmp::Reverse;

use super::{clock, storage, tab};
use crate::{
    rules::hangman::{Id, Match, Phase, Record},
    store::backup::{self, ImportError},
};

/// The prefixes of hangman's keys.
pub const KEYS: &[&str] = &[ROUND, MATCH];
const ROUND: &str = "round:";
pub const MATCH: &str = "match:";
/// The notes of which match is on the screen: in this tab, and in the tab that was last looked at.
const TAB_MATCH: &str = "tab-match";
const SHOWN_MATCH: &str = "shown-match";

/// A match that has ended or not begun is kept this long, for a tab that may be showing it.
const IDLE_MS: u64 = 24 * 60 * 60 * 1000;
/// As many of the latest idle matches are kept in any case.
const LATEST_IDLE: usize = 4;

fn round_key(id: &Id) -> String {
    [ROUND, id.as_str()].concat()
}

fn has_round(record: &Record) -> bool {
    storage::contains(&round_key(&record.id))
}

/// Saves a round, unless it is already there.
pub fn save_round(record: &Record) {
    if !has_round(record) {
        storage::save(&round_key(&record.id), record);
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

/// Saves the rounds that are not here yet. Those that do not fit stay in memory, where they still count.
pub fn save_rounds(records: &[Record]) {
    storage::save_all(records.iter().filter(|record| !has_round(record)).map(|record| (round_key(&record.id), record)));
}

/// Adds a backup's new rounds.
///
/// # Errors
/// When any part of the file is unusable, so that none of it is added.
pub fn import(file: &[u8]) -> Result<Imported, ImportError> {
    let merge = backup::merge(file, &rounds())?;
    let (blocked, new): (Vec<Record>, Vec<Record>) = merge.new.into_iter().partition(has_round);
    save_rounds(&new);
    Ok(Imported {
        added: new.len(),
        already_here: merge.already_here,
        differing: merge.differing,
        blocked: blocked.len(),
    })
}

/// Deletes rounds, and returns the resumable matches that went with them.
pub fn delete_rounds(records: &[Record]) -> Vec<Match> {
    records.iter().for_each(|record| storage::remove(&round_key(&record.id)));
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

/// A stored match. Its round in play is finished if that has a record, which storage may have had room for alone.
pub fn load_match(id: &str) -> Option<Match> {
    let mut game: Match = storage::load(&[MATCH, id].concat())?;
    if let Phase::HandOver(live) | Phase::Guessing(live) = game.phase()
        && let Some(record) = storage::load(&round_key(&live.id))
    {
        game.adopt(&[record]);
    }
    Some(game)
}

/// As [`load_match`], but also brings the match and the records of all its rounds into line with each other.
pub fn resume_match(id: &str) -> Option<Match> {
    let mut game = load_match(id)?;
    game.adopt(&storage::search(ROUND, id));
    save_rounds(game.finished());
    Some(game)
}

fn delete_match(id: &Id) {
    storage::remove(&[MATCH, id.as_str()].concat());
}

/// Deletes a match, and leaves its finished rounds in the records.
pub fn dismiss_match(game: &Match) {
    delete_match(game.id());
    save_rounds(game.finished());
}

/// The stored matches, from the most recently played.
pub fn matches() -> Vec<Match> {
    let mut games: Vec<Match> = storage::load_all(MATCH);
    games.sort_unstable_by_key(|game| Reverse(game.time));
    games
}

/// Clears away old matches that have nothing left to lose. One that is under way stays until it is dismissed.
pub fn forget_idle_matches() {
    let idle = matches().into_iter().filter(|game| !game.is_under_way()).skip(LATEST_IDLE);
    idle.filter(|game| game.time.saturating_add(IDLE_MS) < clock::now()).for_each(|game| dismiss_match(&game));
}

/// The match that this tab was showing. A new tab takes the one that was last on the screen, if it is unfinished.
pub fn match_to_resume() -> Option<Match> {
    if let Some(id) = tab::note(TAB_MATCH) {
        return resume_match(&id);
    }
    let id = storage::note(SHOWN_MATCH).or_else(|| Some(matches().first()?.id().as_str().into()))?;
    resume_match(&id).filter(|game| *game.phase() != Phase::Ended)
}

/// Notes which match is on the screen. With none, the set-up form is.
pub fn set_shown_match(id: Option<&Id>) {
    let id = id.map_or("", Id::as_str);
    tab::set_note(TAB_MATCH, id);
    storage::set_note(SHOWN_MATCH, id);
}

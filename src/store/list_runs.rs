//! Runs through users' own lists. Each has its own key, and both games' runs share one copy of the list.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Change, Store, bookmarks, saved::Saved};
use crate::rules::{
    list_run::{Game, Run, Summary},
    words::WordList,
};

/// The prefixes of their keys.
pub const KEYS: &[&str] = &[RUN, LIST];
const RUN: &str = "run:";
const LIST: &str = "played:";
/// Where a list waits on its way from the lists page to a game.
const HANDED: &str = "handed-list";
/// The label of the home page's link to the latest run.
const BOOKMARK: &str = "Word practice";
/// So many runs that are finished, or not begun, are kept in each game.
const LATEST_IDLE: usize = 20;

/// A run, read no further than it takes to list it.
#[derive(Serialize, Deserialize)]
struct Listed {
    summary: Summary,
}

impl Saved for Listed {
    const VERSION: u32 = Run::VERSION;
}

fn run_key(game: Game, id: &str) -> String {
    [RUN, game.name(), ":", id].concat()
}

fn list_key(id: &str) -> String {
    [LIST, id].concat()
}

pub fn list(store: &Store, id: &str) -> Option<WordList> {
    store.load(&list_key(id))
}

pub fn has_list(store: &Store, id: &str) -> bool {
    store.contains(&list_key(id))
}

/// The lists of the runs that are kept.
pub fn lists(store: &Store) -> Vec<WordList> {
    store.load_all(LIST)
}

/// Keeps a list for its runs. One with the same words is there already, unless it has been renamed.
pub fn keep_list(store: &Store, played: &WordList) -> Option<Change> {
    let id = played.id();
    if list(store, &id).as_ref() == Some(played) { None } else { Some(Change::save(&list_key(&id), played)) }
}

/// Its runs are small, so they stay, and go on if it comes back.
pub fn forget_list(store: &Store, id: &str) -> Vec<Change> {
    let mut changes = vec![Change::Remove(list_key(id))];
    changes.extend(bookmarks::forget(store, BOOKMARK, id));
    changes
}

/// Leaves a list for the game that this tab opens next.
pub fn hand_over(list: &WordList) -> Change {
    Change::save_in_tab(HANDED, list)
}

/// The list that was handed over, or else the one that the game last played.
pub fn handed_list(store: &Store, game: Game) -> Option<WordList> {
    store.tab.load(HANDED).or_else(|| list(store, &summaries(store, game).first()?.0))
}

pub fn forget_handed_list() -> Change {
    Change::RemoveFromTab(HANDED.into())
}

pub fn load(store: &Store, game: Game, id: &str) -> Option<Run> {
    store.load(&run_key(game, id))
}

pub fn save(game: Game, id: &str, mut run: Run, now: u64) -> Vec<Change> {
    run.summary.time = now;
    let fragment = format!("/{}?run={id}", game.name());
    vec![Change::save(&run_key(game, id), &run), bookmarks::set(BOOKMARK, &fragment, run.summary.is_under_way)]
}

/// Each run of a game with its list's id, from the most recently played.
fn summaries(store: &Store, game: Game) -> Vec<(String, Summary)> {
    let prefix = run_key(game, "");
    let mut all: Vec<(String, Summary)> = Vec::new();
    store.load_each(&prefix, |key, Listed { summary }| all.push((key[prefix.len()..].into(), summary)));
    all.sort_unstable_by_key(|(_, summary)| Reverse(summary.time));
    all
}

pub fn under_way(store: &Store, game: Game) -> Vec<(String, Summary)> {
    let mut all = summaries(store, game);
    all.retain(|(id, summary)| summary.is_under_way && has_list(store, id));
    all
}

/// Clears away old runs that have nothing left to lose, and the lists that only they were using.
pub fn forget_idle(store: &Store, game: Game, id_in_hand: &str) -> Vec<Change> {
    let idle = summaries(store, game).into_iter().filter(|(id, summary)| !summary.is_under_way && id != id_in_hand);
    let mut changes = Vec::new();
    for (id, _) in idle.skip(LATEST_IDLE) {
        changes.push(Change::Remove(run_key(game, &id)));
        if !store.contains(&run_key(game.other(), &id)) {
            changes.extend(forget_list(store, &id));
        }
    }
    changes
}

//! Where runs through own lists are stored. Each has its own key, and both games' runs share one copy of the list.

use serde::{Deserialize, Serialize};

use super::{bookmarks, clock, storage};
use crate::{
    rules::{
        hangman::Drawing,
        list_run::{Game, Run, Summary},
        words::WordList,
    },
    store::saved::Saved,
};

/// The prefixes of their keys.
pub const KEYS: &[&str] = &[RUN, LIST];
/// The label of the home page's link to the latest run.
pub const BOOKMARK: &str = "Word practice";
const RUN: &str = "run:";
const LIST: &str = "played:";
const PICTURE: &str = "picture";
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

pub fn list(id: &str) -> Option<WordList> {
    storage::load(&[LIST, id].concat())
}

/// Keeps a list for its runs. One with the same words is there already, unless it has been renamed.
pub fn keep_list(played: &WordList) {
    let id = played.id();
    if list(&id).as_ref() != Some(played) {
        storage::save(&[LIST, &id].concat(), played);
    }
}

/// Returns whether it was there. Its runs are small, and go on if it comes back.
pub fn forget_list(id: &str) -> bool {
    let key = [LIST, id].concat();
    let was_there = storage::contains(&key);
    storage::remove(&key);
    bookmarks::forget(BOOKMARK, id);
    was_there
}

pub fn load(game: Game, id: &str) -> Option<Run> {
    storage::load(&run_key(game, id))
}

pub fn save(game: Game, id: &str, run: &Run) {
    let mut run = run.clone();
    run.summary.time = clock::now();
    storage::save(&run_key(game, id), &run);
}

/// Each run of a game with its list's id, from the most recently played.
fn summaries(game: Game) -> Vec<(String, Summary)> {
    let prefix = run_key(game, "");
    let mut all = Vec::<(String, Summary)>::new();
    storage::load_each(&prefix, |key, Listed { summary }| {
        let place = all.partition_point(|(_, other)| other.time > summary.time);
        all.insert(place, (key[prefix.len()..].into(), summary));
    });
    all
}

pub fn under_way(game: Game) -> Vec<(String, Summary)> {
    let mut all = summaries(game);
    all.retain(|(id, summary)| summary.is_under_way && storage::contains(&[LIST, id].concat()));
    all
}

/// The list that a game last played.
pub fn latest_list(game: Game) -> Option<WordList> {
    list(&summaries(game).first()?.0)
}

/// The lists of the runs that are kept.
pub fn lists() -> Vec<WordList> {
    storage::load_all(LIST)
}

/// Clears away old runs that have nothing left to lose, and the lists that only they were using.
pub fn forget_idle(game: Game) {
    for (id, _) in summaries(game).into_iter().filter(|(_, summary)| !summary.is_under_way).skip(LATEST_IDLE) {
        storage::remove(&run_key(game, &id));
        if !storage::contains(&run_key(game.other(), &id)) {
            forget_list(&id);
        }
    }
}

/// Hangman's picture, if one has been chosen on this device.
pub fn picture() -> Option<Drawing> {
    Drawing::named(&storage::note(PICTURE)?)
}

pub fn remember_picture(drawing: Drawing) {
    storage::set_note(PICTURE, drawing.name());
}

//! Runs through users' own lists. Each has its own key, and both games' runs share one copy of the list.

use std::cmp::Reverse;

use games::{
    list_run::{Game, Run, Summary},
    words::WordList,
};
use text::sorted_by;

use super::{Change, Store, everything::Values};

/// The prefixes of their keys.
pub const KEYS: &[&str] = &[RUN, LIST];
const RUN: &str = "run:";
const LIST: &str = "played:";
/// Where a list waits on its way from the lists page to a game.
const HANDED: &str = "handed-list";
/// A note of which list the computer sets its words from, in a match from the first release.
pub(super) const MATCH_LIST: &str = "match-list";
/// The name of the list that a sent word is played as.
pub const SENT_WORD: &str = "A word from a friend";
/// So many finished runs are kept in each game.
const LATEST_FINISHED: usize = 20;

/// A run that is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listed {
    pub id: String,
    pub summary: Summary,
    pub stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// It is kept only until another list is opened, so that a reload cannot swap its first word.
    NotBegun,
    UnderWay,
    Finished,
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

/// A list's runs in both games, and its copy.
pub fn with_runs(store: &Store, id: &str) -> Values {
    let keys = [list_key(id), run_key(Game::Scramble, id), run_key(Game::Hangman, id)];
    Values(keys.iter().flat_map(|key| store.texts(key)).collect())
}

/// Deletes a run, and its list unless something else needs that.
pub fn forget(store: &Store, game: Game, id: &str) -> Vec<Change> {
    let mut changes = vec![Change::Remove(run_key(game, id))];
    if !store.contains(&run_key(game.other(), id)) && store.note(MATCH_LIST).as_deref() != Some(id) {
        changes.push(Change::Remove(list_key(id)));
    }
    changes
}

/// Leaves a list for the game that this tab opens next.
pub fn hand_over(list: &WordList) -> Change {
    Change::save_in_tab(HANDED, list)
}

/// The list that was handed over, or else the one that the game last played.
pub fn handed_list(store: &Store, game: Game) -> Option<WordList> {
    store.tab.load(HANDED).or_else(|| list(store, &all(store, game).first()?.id))
}

pub fn forget_handed_list() -> Change {
    Change::RemoveFromTab(HANDED.into())
}

pub fn load(store: &Store, game: Game, id: &str) -> Option<Run> {
    store.load(&run_key(game, id))
}

pub fn save(game: Game, id: &str, mut run: Run, now: u64) -> Change {
    run.summary.time = now;
    Change::save(&run_key(game, id), &run)
}

/// Each run of a game that still has its list, from the most recently played. A sent word has none once it has ended.
pub fn all(store: &Store, game: Game) -> Vec<Listed> {
    let prefix = run_key(game, "");
    let mut all = Vec::new();
    store.load_each(&prefix, |key, run: Run| {
        let stage = match (run.summary.is_under_way, run.has_marks()) {
            (_, true) if run.summary.name == SENT_WORD => return,
            (true, _) => Stage::UnderWay,
            (false, true) => Stage::Finished,
            (false, false) => Stage::NotBegun,
        };
        all.push(Listed { id: key[prefix.len()..].into(), summary: run.summary, stage });
    });
    all.retain(|run| has_list(store, &run.id));
    sorted_by(all, |run| Reverse(run.summary.time))
}

/// Clears away whatever no screen lists, but for the list that is in hand.
pub fn tidy(store: &Store, id_in_hand: &str) -> Vec<Change> {
    let mut kept = vec![list_key(id_in_hand), list_key(&store.note(MATCH_LIST).unwrap_or_default())];
    for game in Game::ALL {
        kept.push(run_key(game, id_in_hand));
        let runs = all(store, game);
        let at = |stage: Stage| runs.iter().filter(move |run| run.stage == stage);
        for run in at(Stage::UnderWay).chain(at(Stage::Finished).take(LATEST_FINISHED)) {
            kept.extend([run_key(game, &run.id), list_key(&run.id)]);
        }
    }
    // A run that cannot be read may be from a later release, and needs its list.
    let unreadable = store.unreadable(&[RUN]);
    kept.extend(unreadable.iter().filter_map(|(key, _)| key.rsplit(':').next()).map(list_key));
    KEYS.iter().flat_map(|prefix| store.keys(prefix)).filter(|key| !kept.contains(key)).map(Change::Remove).collect()
}

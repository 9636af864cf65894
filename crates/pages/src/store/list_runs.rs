//! Runs through users' own lists. Each has its own key, and both games' runs share one copy of the list.

use std::cmp::Reverse;

use games::{
    list_run::{Game, RunProgress, Summary},
    words::WordList,
};

use super::{
    Change, Key, Store,
    backup::Values,
    keys::{MATCH_LIST, PLAYED_LISTS, RUNS},
};

pub const PREFIXES: &[&str] = &[RUNS.prefix, PLAYED_LISTS.prefix];
/// Where a list waits on its way from the lists page to a game.
pub static HANDED_LIST: Key<WordList> = Key::in_tab("handed-list");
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

pub fn key(game: Game, id: &str) -> Key<RunProgress> {
    RUNS.with(format!("{}:{id}", game.name()))
}

/// Where a run waits while another pupil uses the device.
pub fn set_aside_key(game: Game, id: &str, run: &RunProgress) -> Key<RunProgress> {
    key(game, id).with(format!(":{}-{}", run.began.unwrap_or_default(), run.owner.id.unwrap_or_default()))
}

/// The runs of other pupils, from the earliest.
pub fn set_aside(store: &Store, game: Game, id: &str) -> Vec<RunProgress> {
    let mut runs = key(game, id).with(":").load_all(store);
    runs.sort_by_key(|run| run.began);
    runs
}

/// Stores a list for its runs, unless it is there already under the same name.
pub fn keep_list(store: &Store, list: &WordList) -> Option<Change> {
    let key = PLAYED_LISTS.with(list.id());
    (key.load(store).as_ref() != Some(list)).then(|| key.save(list))
}

/// A list's runs in both games, and its copy.
pub fn with_runs(store: &Store, id: &str) -> Values {
    let runs = Game::ALL.into_iter().flat_map(|game| store.texts(key(game, id).name()));
    Values(store.texts(PLAYED_LISTS.with(id).name()).into_iter().chain(runs).collect())
}

/// Deletes a run, and its list unless something else needs that.
pub fn forget(store: &Store, game: Game, id: &str) -> Vec<Change> {
    let mut changes: Vec<Change> = store.keys(key(game, id).name()).into_iter().map(Change::Remove).collect();
    if !key(game.other(), id).is_in(store) && MATCH_LIST.load(store).as_deref() != Some(id) {
        changes.push(PLAYED_LISTS.with(id).remove());
    }
    changes
}

/// The list that was handed over, or else the one that the game last played.
pub fn handed_list(store: &Store, game: Game) -> Option<WordList> {
    HANDED_LIST.load(store).or_else(|| PLAYED_LISTS.with(&all(store, game).first()?.id).load(store))
}

pub fn save(game: Game, id: &str, mut run: RunProgress, now: u64) -> Change {
    run.summary.time = now;
    key(game, id).save(&run)
}

/// A game's runs, from the most recently played. A sent word that has ended is left out, as is a run with no list.
pub fn all(store: &Store, game: Game) -> Vec<Listed> {
    let prefix = key(game, "");
    let listed = |(key, run): (String, RunProgress)| {
        let stage = match (run.summary.is_under_way, run.has_marks()) {
            (_, true) if run.summary.name == SENT_WORD => return None,
            (true, _) => Stage::UnderWay,
            (false, true) => Stage::Finished,
            (false, false) if !store.keys(&format!("{key}:")).is_empty() => Stage::Finished,
            (false, false) => Stage::NotBegun,
        };
        let id = key.strip_prefix(prefix.name())?;
        PLAYED_LISTS.with(id).is_in(store).then(|| Listed { id: id.into(), summary: run.summary, stage })
    };
    let mut all: Vec<Listed> = prefix.load_each(store).into_iter().filter_map(listed).collect();
    all.sort_by_key(|run| Reverse(run.summary.time));
    all
}

/// Deletes the runs and lists that no screen shows, apart from those of the list that is being opened.
pub fn tidy(store: &Store, opened_id: &str) -> Vec<Change> {
    let list_name = |id: &str| PLAYED_LISTS.with(id).name().to_string();
    let mut kept = vec![list_name(&MATCH_LIST.load(store).unwrap_or_default())];
    for game in Game::ALL {
        let runs = all(store, game);
        let ids = |stage: Stage| runs.iter().filter(move |run| run.stage == stage).map(|run| run.id.as_str());
        for id in ids(Stage::UnderWay).chain(ids(Stage::Finished).take(LATEST_FINISHED)).chain([opened_id]) {
            kept.extend(store.keys(key(game, id).name()));
            kept.push(list_name(id));
        }
    }
    // A run that cannot be read may be from a later release, and needs its list.
    let unreadable = store.unreadable(&[RUNS.prefix]);
    kept.extend(unreadable.iter().filter_map(|(key, _)| key.rsplit(':').next()).map(list_name));
    let stored = PREFIXES.iter().flat_map(|prefix| store.keys(prefix));
    stored.filter(|key| !kept.contains(key)).map(Change::Remove).collect()
}

//! The first release gave each word game one list of the user's own. Each becomes a saved list and a run.

use games::{
    Dice,
    list_run::{Game, ListRun, RunProgress},
    words::WordList,
};
use readers::words::Source;

use super::{
    Change, Store,
    keys::{BOOKMARKS, MATCH_LIST, OWN_LISTS, PLAYED_LISTS, SCRAMBLE},
    list_runs, saved_lists,
};

/// Unlike the rest of `store`, this writes, as it removes the old values only once the new ones are safe.
pub fn convert(store: &Store, now: u64, dice: &mut Dice) {
    let mut removals: Vec<Change> = store.keys(BOOKMARKS).into_iter().map(Change::Remove).collect();
    for game in Game::ALL {
        let keys = [game.name(), "both"].map(|owner| OWN_LISTS.with(owner));
        let Some(list) = keys.iter().find_map(|key| key.load(store)) else { continue };
        let mut run = RunProgress::default();
        if game == Game::Hangman {
            store.apply(vec![MATCH_LIST.save(list.id())]);
        } else if let Some(mut progress) = SCRAMBLE.load(store) {
            if let Some(puzzle) = progress.take_own_puzzle() {
                run = RunProgress::with_puzzle(&list, puzzle);
            }
            removals.push(SCRAMBLE.save(&progress));
        }
        store.apply(new_values(store, game, list, run, now, dice));
        removals.extend(keys.map(|key| key.remove()));
    }
    if !store.has_unsaved() {
        store.apply(removals);
    }
}

fn new_values(store: &Store, game: Game, list: WordList, run: RunProgress, now: u64, dice: &mut Dice) -> Vec<Change> {
    let id = list.id();
    let mut changes = Vec::from_iter(list_runs::keep_list(store, &list));
    let source = Source::of(&list);
    if saved_lists::all(store).iter().all(|saved| saved.list.read().reading.entries != list.entries) {
        changes.push(saved_lists::place_beside(store, &source).save());
    }
    if list_runs::key(game, &id).load(store).is_none() {
        let has_puzzle = run != RunProgress::default();
        let mut run = ListRun::new(game, list.into(), run, dice).progress().clone();
        // Even before its first move, the puzzle was on the player's screen.
        run.summary.is_under_way = has_puzzle;
        changes.push(list_runs::save(game, &id, run, now));
    }
    changes
}

/// The list that a converted match sets its words from, unless it has been deleted.
pub fn match_list(store: &Store) -> Option<WordList> {
    PLAYED_LISTS.with(MATCH_LIST.load(store)?).load(store)
}

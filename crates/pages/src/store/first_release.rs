//! The first release gave each word game one list of the user's own. Each becomes a saved list and a run.

use games::{
    Dice,
    list_run::{Game, Run, Session},
    scramble::Progress,
    words::WordList,
};
use readers::words::source::Source;

use super::{
    Change, Store,
    list_runs::{self, MATCH_LIST},
    saved_lists, scramble,
};

const BOTH: &str = "own:both";

fn key(game: Game) -> String {
    format!("own:{}", game.name())
}

/// Unlike the rest of `store`, this writes, as it removes the old values only once the new ones are safe.
pub fn convert(store: &Store, now: u64, dice: &mut Dice) {
    // The second release kept links for the home page, which are now worked out.
    let mut removals: Vec<Change> = store.keys("bookmark:").into_iter().map(Change::Remove).collect();
    for game in Game::ALL {
        let Some(list) = store.load(&key(game)).or_else(|| store.load(BOTH)) else { continue };
        let mut run = Run::default();
        if game == Game::Hangman {
            store.apply(vec![Change::Note(MATCH_LIST.into(), WordList::id(&list))]);
        } else if let Some(mut progress) = store.load::<Progress>(scramble::KEY) {
            if let Some(puzzle) = progress.take_own_puzzle() {
                run = Run::with_puzzle(&list, puzzle);
            }
            removals.push(Change::save(scramble::KEY, &progress));
        }
        store.apply(new_values(store, game, list, run, now, dice));
        removals.extend([Change::Remove(key(game)), Change::Remove(BOTH.into())]);
    }
    if !store.has_unsaved() {
        store.apply(removals);
    }
}

fn new_values(store: &Store, game: Game, list: WordList, run: Run, now: u64, dice: &mut Dice) -> Vec<Change> {
    let id = list.id();
    let mut changes = Vec::from_iter(list_runs::keep_list(store, &list));
    let source = Source::of(&list);
    if saved_lists::all(store).iter().all(|saved| saved.list.read().reading.entries != list.entries) {
        changes.push(saved_lists::save_beside(store, &source).1);
    }
    if list_runs::load(store, game, &id).is_none() {
        let has_puzzle = run != Run::default();
        let mut run = Session::new(game, list.into(), run, dice).run().clone();
        // Even before its first move, the puzzle was on the player's screen.
        run.summary.is_under_way = has_puzzle;
        changes.push(list_runs::save(game, &id, run, now));
    }
    changes
}

/// The list that a converted match sets its words from, unless it has been deleted.
pub fn match_list(store: &Store) -> Option<WordList> {
    list_runs::list(store, &store.note(MATCH_LIST)?)
}

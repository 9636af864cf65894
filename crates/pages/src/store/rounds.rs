//! Hangman's finished rounds, from which the records are worked out.
//!
//! localStorage has no locks, so each round is written once under its own key. Two tabs can then never overwrite each
//! other's history.

use games::hangman::Record;

use super::{
    Change, Store,
    keys::ROUNDS,
    scores_file::{self, ImportError},
};

/// Saves those that are not here yet. Any that do not fit stay in memory, where they still count.
pub fn save(store: &Store, records: &[Record]) -> Vec<Change> {
    let new = records.iter().filter(|record| !ROUNDS.with(&record.id).is_in(store));
    new.map(|record| ROUNDS.with(&record.id).save(record)).collect()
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

/// Adds the new rounds of a file of scores. If any part of it is unusable, none of it is added.
pub fn import(store: &Store, file: &str) -> Result<(Imported, Vec<Change>), ImportError> {
    let merge = scores_file::merge(file, &ROUNDS.load_all(store))?;
    let changes = save(store, &merge.new);
    let imported = Imported {
        added: changes.len(),
        already_here: merge.already_here,
        differing: merge.differing,
        blocked: merge.new.len() - changes.len(),
    };
    Ok((imported, changes))
}

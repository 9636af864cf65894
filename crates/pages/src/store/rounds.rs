//! Hangman's finished rounds, from which the records are worked out.
//!
//! localStorage has no locks, so each round is written once under its own key. Two tabs can then never overwrite each
//! other's history.

use games::hangman::{Id, Record};

use super::{
    Change, Store,
    backup::{self, ImportError},
};

/// The prefix of their keys.
pub const KEYS: &str = "round:";

pub(super) fn key(id: &Id) -> String {
    [KEYS, id.as_str()].concat()
}

pub fn all(store: &Store) -> Vec<Record> {
    store.load_all(KEYS)
}

pub fn load(store: &Store, id: &Id) -> Option<Record> {
    store.load(&key(id))
}

/// Saves those that are not here yet. Any that do not fit stay in memory, where they still count.
pub fn save(store: &Store, records: &[Record]) -> Vec<Change> {
    let new = records.iter().filter(|record| !store.contains(&key(&record.id)));
    new.map(|record| Change::save(&key(&record.id), record)).collect()
}

pub fn delete(records: &[Record]) -> Vec<Change> {
    records.iter().map(|record| Change::Remove(key(&record.id))).collect()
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

/// Adds a backup's new rounds.
///
/// # Errors
/// When any part of the file is unusable, so that none of it is added.
pub fn import(store: &Store, file: &str) -> Result<(Imported, Vec<Change>), ImportError> {
    let merge = backup::merge(file, &all(store))?;
    let changes = save(store, &merge.new);
    let imported = Imported {
        added: changes.len(),
        already_here: merge.already_here,
        differing: merge.differing,
        blocked: merge.new.len() - changes.len(),
    };
    Ok((imported, changes))
}

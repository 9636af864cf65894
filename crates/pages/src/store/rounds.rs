//! Hangman's finished rounds, from which the records are worked out.
//!
//! localStorage has no locks, so each round is written once under its own key. Two tabs can then never overwrite each
//! other's history.

use games::hangman::Record;

use super::{Change, Store, keys::ROUNDS};

/// Saves those that are not here yet. Any that do not fit stay in memory, where they still count.
pub fn save(store: &Store, records: &[Record]) -> Vec<Change> {
    let new = records.iter().filter(|record| !ROUNDS.with(&record.id).is_in(store));
    new.map(|record| ROUNDS.with(&record.id).save(record)).collect()
}

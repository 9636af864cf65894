//! The functions of `browser` that the released tests call. The app does not use them.

pub mod scores {
    use std::slice;

    use crate::{
        browser::web_storage::{apply, store},
        rules::hangman::{Match, Record},
        store::{matches, rounds},
    };

    /// Saves a round, unless it is already there.
    pub fn save_round(record: &Record) {
        apply(rounds::save(&store(), slice::from_ref(record)));
    }

    pub fn rounds() -> Vec<Record> {
        rounds::all(&store())
    }

    /// Deletes rounds, and returns the resumable matches that went with them.
    pub fn delete_rounds(records: &[Record]) -> Vec<Match> {
        let games = matches::of_rounds(&store(), records);
        apply(rounds::delete(records).into_iter().chain(games.iter().map(matches::delete)).collect());
        games
    }
}

pub mod storage {
    use crate::{
        browser::web_storage::{apply, store},
        store::{
            Change,
            saved::{Saved, Unreadable},
        },
    };

    pub fn load<T: Saved>(key: &str) -> Option<T> {
        store().load(key)
    }

    pub fn load_all<T: Saved>(prefix: &str) -> Vec<T> {
        store().load_all(prefix)
    }

    pub fn save<T: Saved>(key: &str, value: &T) {
        apply(vec![Change::save(key, value)]);
    }

    /// Saves all of some new entries, or none of them. Returns whether they fitted.
    pub fn add_all<T: Saved>(entries: &[(String, &T)]) -> bool {
        apply(entries.iter().map(|(key, value)| Change::save(key, *value)).collect());
        let keys: Vec<&str> = entries.iter().map(|(key, _)| key.as_str()).collect();
        let has_failed = cannot_save(&keys);
        if has_failed {
            apply(keys.into_iter().map(|key| Change::Remove(key.into())).collect());
        }
        !has_failed
    }

    pub fn remove(key: &str) {
        apply(vec![Change::Remove(key.into())]);
    }

    pub fn cannot_save(prefixes: &[&str]) -> bool {
        store().cannot_save(prefixes)
    }

    pub fn unreadable(prefixes: &[&str]) -> Vec<(String, Unreadable)> {
        store().unreadable(prefixes)
    }
}

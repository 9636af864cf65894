//! Storage, made safe: what cannot be written stays in memory, and what cannot be read is left alone.

use std::cell::RefCell;

use indexmap::IndexMap;

use super::{Backend, saved::Unreadable, tab::Tab};

/// Thousands of values may be waiting, so trying again gives up once this many have failed.
const MOST_FAILED_RETRIES: usize = 8;

/// One write, with the name of its key. A `Key` or a `Note` makes these.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Save(String, String),
    Note(String, String),
    Remove(String),
    /// Removes even a value that cannot be read.
    Discard(String),
    SaveInTab(String, String),
    NoteInTab(String, String),
    RemoveFromTab(String),
}

/// What all the tabs on a device share, and beside it what only this `tab` sees.
pub struct Store {
    backend: Box<dyn Backend>,
    /// The values that could not be written, from the oldest.
    unsaved: RefCell<IndexMap<String, String>>,
    /// The keys whose stored values must not be overwritten.
    unreadable: RefCell<IndexMap<String, Unreadable>>,
    pub tab: Tab,
}

impl Store {
    pub fn new(device: Box<dyn Backend>, tab: Box<dyn Backend>) -> Self {
        Self { backend: device, unsaved: RefCell::default(), unreadable: RefCell::default(), tab: Tab::new(tab) }
    }

    pub(super) fn contains(&self, key: &str) -> bool {
        self.backend.contains(key) || self.unsaved.borrow().contains_key(key)
    }

    /// A value that `read` refuses is noted, and is never overwritten.
    pub(super) fn load<T>(&self, key: &str, read: impl Fn(&str) -> Result<T, Unreadable>) -> Option<T> {
        self.unreadable.borrow_mut().swap_remove(key);
        let stored = self.backend.get(key).and_then(|json| self.noting_failure(key, read(&json)));
        self.unsaved.borrow().get(key).map_or(stored, |json| read(json).ok())
    }

    /// As [`Self::load`], for every key that starts with `prefix`.
    pub(super) fn load_each<T>(&self, prefix: &str, read: impl Fn(&str) -> Result<T, Unreadable>) -> Vec<(String, T)> {
        self.unreadable.borrow_mut().retain(|key, _| !key.starts_with(prefix));
        let unsaved = self.unsaved.borrow();
        let mut values = Vec::new();
        self.backend.visit(prefix, &mut |key, json| {
            if let Some(value) = self.noting_failure(key, read(json))
                && !unsaved.contains_key(key)
            {
                values.push((key.into(), value));
            }
        });
        let waiting = unsaved.iter().filter(|(key, _)| key.starts_with(prefix));
        values.extend(waiting.filter_map(|(key, json)| Some((key.clone(), read(json).ok()?))));
        values
    }

    /// The stored texts under `prefix` that have `text` in them. It is quick, as none is parsed.
    pub(super) fn search(&self, prefix: &str, text: &str) -> Vec<String> {
        let mut found = Vec::new();
        self.backend.visit(prefix, &mut |_, json| found.extend(json.contains(text).then(|| json.into())));
        found
    }

    /// The keys that start with `prefix`, saved or not, in no particular order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<String> =
            self.unsaved.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect();
        keys.retain(|key| !self.backend.contains(key));
        self.backend.visit(prefix, &mut |key, _| keys.push(key.into()));
        keys
    }

    pub(super) fn note(&self, key: &str) -> Option<String> {
        self.backend.get(key)
    }

    /// Each key under `prefix` with its text, saved or not, in no particular order.
    pub fn texts(&self, prefix: &str) -> Vec<(String, String)> {
        let mut texts = self.unsaved.borrow().clone();
        texts.retain(|key, _| key.starts_with(prefix));
        self.backend.visit(prefix, &mut |key, text| _ = texts.entry(key.into()).or_insert_with(|| text.into()));
        texts.into_iter().collect()
    }

    /// Whether storage is blocked, or something under these prefixes is only in memory.
    pub fn cannot_save(&self, prefixes: &[&str]) -> bool {
        self.backend.is_blocked() || self.unsaved.borrow().keys().any(|key| has_prefix(key, prefixes))
    }

    pub(super) fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.borrow().contains_key(key)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    /// The keys under these prefixes that have been found unreadable.
    pub fn unreadable(&self, prefixes: &[&str]) -> Vec<(String, Unreadable)> {
        let all = self.unreadable.borrow();
        all.iter().filter(|(key, _)| has_prefix(key, prefixes)).map(|(key, &reason)| (key.clone(), reason)).collect()
    }

    /// Makes the changes, and then tries again with whatever is waiting, as room may have been made.
    pub fn apply(&self, changes: Vec<Change>) {
        for change in changes {
            match change {
                Change::Save(key, json) => self.save(key, json),
                Change::Note(key, note) => {
                    self.drop_unsaved(&key);
                    if !self.write(&key, &note) {
                        self.remove(&key);
                    }
                }
                Change::Remove(key) => self.remove(&key),
                Change::Discard(key) => {
                    self.unreadable.borrow_mut().swap_remove(&key);
                    self.remove(&key);
                }
                Change::SaveInTab(key, json) => self.tab.save(key, json),
                Change::NoteInTab(key, note) => self.tab.set_note(&key, &note),
                Change::RemoveFromTab(key) => self.tab.remove(&key),
            }
        }
        self.retry();
    }

    /// Drops a value that could not be written, for when another tab has since saved a later one.
    pub fn drop_unsaved(&self, key: &str) {
        self.unsaved.borrow_mut().shift_remove(key);
    }

    fn noting_failure<T>(&self, key: &str, value: Result<T, Unreadable>) -> Option<T> {
        if let Err(reason) = value {
            self.unreadable.borrow_mut().insert(key.into(), reason);
        }
        value.ok()
    }

    fn is_protected(&self, key: &str) -> bool {
        self.unreadable.borrow().contains_key(key)
    }

    fn write(&self, key: &str, text: &str) -> bool {
        !self.is_protected(key) && self.backend.set(key, text)
    }

    fn save(&self, key: String, json: String) {
        if self.write(&key, &json) {
            self.unsaved.borrow_mut().shift_remove(&key);
        } else {
            self.unsaved.borrow_mut().insert(key, json);
        }
    }

    fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().shift_remove(key);
        if !self.is_protected(key) {
            self.backend.remove(key);
        }
    }

    fn retry(&self) {
        let mut failures = 0;
        self.unsaved.borrow_mut().retain(|key, json| {
            let still_waits = failures > MOST_FAILED_RETRIES || !self.write(key, json);
            failures += usize::from(still_waits);
            still_waits
        });
    }
}

fn has_prefix(key: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| key.starts_with(prefix))
}

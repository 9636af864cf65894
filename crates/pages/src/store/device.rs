//! Storage, made safe: what cannot be written stays in memory, and what cannot be read is left alone.

use std::cell::RefCell;

use indexmap::IndexMap;

use super::{
    Backend,
    saved::{self, Saved, Unreadable},
    tab::Tab,
};

/// Thousands of values may be waiting, so trying again gives up once this many have failed.
const MOST_FAILED_RETRIES: usize = 8;

/// One write, with its key. A note is a bare word that nothing depends on, so it is dropped if it does not fit.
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

impl Change {
    pub fn save(key: &str, value: &impl Saved) -> Self {
        Self::Save(key.into(), saved::write(value))
    }

    pub fn save_in_tab(key: &str, value: &impl Saved) -> Self {
        Self::SaveInTab(key.into(), saved::write(value))
    }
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

    pub fn contains(&self, key: &str) -> bool {
        self.backend.contains(key) || self.unsaved.borrow().contains_key(key)
    }

    pub fn load<T: Saved>(&self, key: &str) -> Option<T> {
        self.unreadable.borrow_mut().swap_remove(key);
        let stored = self.backend.get(key).and_then(|json| self.parse(key, &json));
        match self.unsaved.borrow().get(key) {
            Some(json) => saved::read(json).ok(),
            None => stored,
        }
    }

    /// Every readable value whose key starts with `prefix`, saved or not, in no particular order.
    pub fn load_all<T: Saved>(&self, prefix: &str) -> Vec<T> {
        let mut values = Vec::new();
        self.load_each(prefix, |_, value| values.push(value));
        values
    }

    /// As [`Self::load_all`], but gives each value with its key to `visit`.
    pub fn load_each<T: Saved>(&self, prefix: &str, mut visit: impl FnMut(&str, T)) {
        self.unreadable.borrow_mut().retain(|key, _| !key.starts_with(prefix));
        let unsaved = self.unsaved.borrow();
        self.backend.visit(prefix, &mut |key, json| {
            if let Some(value) = self.parse(key, json)
                && !unsaved.contains_key(key)
            {
                visit(key, value);
            }
        });
        for (key, json) in unsaved.iter().filter(|(key, _)| key.starts_with(prefix)) {
            if let Ok(value) = saved::read(json) {
                visit(key, value);
            }
        }
    }

    /// The stored values under `prefix` whose JSON has `text` in it. It is quick, as no other is parsed.
    pub fn search<T: Saved>(&self, prefix: &str, text: &str) -> Vec<T> {
        let mut values = Vec::new();
        self.backend.visit(prefix, &mut |_, json| {
            if json.contains(text)
                && let Ok(value) = saved::read(json)
            {
                values.push(value);
            }
        });
        values
    }

    /// The keys that start with `prefix`, saved or not, in no particular order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<String> =
            self.unsaved.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect();
        keys.retain(|key| !self.backend.contains(key));
        self.backend.visit(prefix, &mut |key, _| keys.push(key.into()));
        keys
    }

    pub fn note(&self, key: &str) -> Option<String> {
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

    /// Lets go of a value that could not be written, because another tab has since saved a later one.
    pub fn give_way(&self, key: &str) {
        self.unsaved.borrow_mut().shift_remove(key);
    }

    fn parse<T: Saved>(&self, key: &str, json: &str) -> Option<T> {
        let value = saved::read(json);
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

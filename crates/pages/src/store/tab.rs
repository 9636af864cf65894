//! What only this tab sees. It outlives a change of page and a reload, and goes when the tab is closed.

use std::{cell::RefCell, collections::HashMap};

use super::Backend;

pub struct Tab {
    backend: Box<dyn Backend>,
    /// The values that did not fit.
    unsaved: RefCell<HashMap<String, String>>,
}

impl Tab {
    pub(super) fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, unsaved: RefCell::default() }
    }

    pub fn contains(&self, key: &str) -> bool {
        self.unsaved.borrow().contains_key(key) || self.backend.contains(key)
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        self.unsaved.borrow().get(key).cloned().or_else(|| self.backend.get(key))
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    pub(super) fn set_note(&self, key: &str, note: &str) {
        self.backend.set(key, note);
    }

    pub(super) fn save(&self, key: String, json: String) {
        // If the new value does not fit, a reload must not find the old one.
        self.remove(&key);
        if !self.backend.set(&key, &json) {
            self.unsaved.borrow_mut().insert(key, json);
        }
    }

    pub(super) fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        self.backend.remove(key);
    }
}

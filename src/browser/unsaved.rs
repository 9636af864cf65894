//! What the browser would not store, which stays in memory.
//!
//! While there is any, the page has a mark. assets/shell/leaving.js then asks before a reload, even if the program has
//! stopped.

use std::cell::RefCell;

use gloo::utils::document_element;
use indexmap::IndexMap;

pub struct Unsaved {
    /// The attribute that marks the page.
    mark: &'static str,
    /// From the oldest.
    values: RefCell<IndexMap<String, String>>,
}

impl Unsaved {
    pub fn new(mark: &'static str) -> Self {
        Self { mark, values: RefCell::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    pub fn contains(&self, key: &str) -> bool {
        self.values.borrow().contains_key(key)
    }

    pub fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    pub fn insert(&self, key: &str, text: String) {
        self.values.borrow_mut().insert(key.into(), text);
        self.mark_page();
    }

    /// Returns whether it was there.
    pub fn remove(&self, key: &str) -> bool {
        let was_there = self.values.borrow_mut().shift_remove(key).is_some();
        if was_there {
            self.mark_page();
        }
        was_there
    }

    /// Offers each key and value to `store`, and lets go of those that it takes.
    pub fn offer(&self, mut store: impl FnMut(&str, &str) -> bool) {
        self.values.borrow_mut().retain(|key, text| !store(key, text));
        self.mark_page();
    }

    fn mark_page(&self) {
        // It fails only for a malformed attribute name.
        document_element().toggle_attribute_with_force(self.mark, !self.values.borrow().is_empty()).ok();
    }
}

//! localStorage, made safe: what cannot be written stays in memory, and what cannot be read is left alone.
//!
//! Keys here are given without the `chalkbox:` prefix that keeps them apart from other sites on the origin.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use js_sys::{Array, JsString, Object};
use wasm_bindgen::prelude::*;
use web_sys::{Storage, StorageEvent};
use yew::Callback;

use super::text::from_js;
use crate::games::saved::{self, Saved, Unreadable};

const PREFIX: &str = "chalkbox:";

thread_local! {
    /// Keys and values that the browser would not take.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    /// Keys whose stored values must not be overwritten.
    static UNREADABLE: RefCell<Vec<(String, Unreadable)>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    /// A `Storage` whose keys and values stay in JavaScript.
    type RawStorage;
    #[wasm_bindgen(method, js_name = getItem)]
    fn get(this: &RawStorage, key: &JsString) -> JsValue;
}

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn stored(key: &str) -> Option<String> {
    local()?.get_item(&[PREFIX, key].concat()).ok().flatten()
}

fn unsaved(key: &str) -> Option<String> {
    UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone()))
}

fn write(key: &str, text: &str) -> bool {
    let is_protected = UNREADABLE.with_borrow(|unreadable| unreadable.iter().any(|entry| entry.0 == key));
    !is_protected && local().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), text).is_ok())
}

/// Parses a stored value, and notes it if it is unreadable.
fn parse<T: Saved>(key: &str, text: &str) -> Option<T> {
    saved::read(text).map_err(|reason| UNREADABLE.with_borrow_mut(|list| list.push((key.into(), reason)))).ok()
}

pub fn contains(key: &str) -> bool {
    stored(key).or_else(|| unsaved(key)).is_some()
}

pub fn load<T: Saved>(key: &str) -> Option<T> {
    UNREADABLE.with_borrow_mut(|unreadable| unreadable.retain(|entry| entry.0 != key));
    let stored = stored(key).and_then(|text| parse(key, &text));
    unsaved(key).map_or(stored, |text| saved::read(&text).ok())
}

/// Every readable value whose key starts with `prefix`, saved or not, in no particular order.
pub fn load_all<T: Saved>(prefix: &str) -> Vec<T> {
    UNREADABLE.with_borrow_mut(|unreadable| unreadable.retain(|entry| !entry.0.starts_with(prefix)));
    let mut values = Vec::new();
    each_stored(prefix, &mut |key, text| values.extend(parse(key, text).filter(|_| unsaved(key).is_none())));
    for (_, text) in UNSAVED.with_borrow(Vec::clone).iter().filter(|entry| entry.0.starts_with(prefix)) {
        values.extend(saved::read(text).ok());
    }
    values
}

fn each_stored(prefix: &str, visit: &mut dyn FnMut(&str, &str)) {
    let Some(storage) = local() else { return };
    let prefix = [PREFIX, prefix].concat();
    let (ours, js_prefix) = (Array::new(), JsString::from(prefix.as_str()));
    for key in Object::keys(&storage).iter().map(JsCast::unchecked_into::<JsString>) {
        if key.slice(0, js_prefix.length()) == js_prefix {
            ours.push(&key);
            ours.push(&storage.unchecked_ref::<RawStorage>().get(&key));
        }
    }
    // Thousands of entries cross from JavaScript far sooner as one text. No valid key or value has a NUL in it.
    let all = from_js(&ours.join("\0"));
    let mut parts = all.split('\0');
    while let Some(part) = parts.next() {
        if part.starts_with(&prefix) {
            visit(&part[PREFIX.len()..], parts.next().unwrap_or_default());
        }
    }
}

/// Saves a value, or failing that keeps it in memory, where [`cannot_save`] reports it.
pub fn save<T: Saved>(key: &str, value: &T) {
    save_text(key, saved::write(value));
}

pub(super) fn save_text(key: &str, text: String) {
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|entry| entry.0 != key);
        unsaved.push((key.into(), text));
    });
    retry();
}

/// Tries again with everything that is waiting, as room may have been made.
pub fn retry() {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(key, text)| !write(key, text)));
}

/// Saves all of some new entries, or none of them. Returns whether they fitted.
pub fn add_all<T: Saved>(entries: &[(String, &T)]) -> bool {
    let written = entries.iter().take_while(|(key, value)| write(key, &saved::write(*value))).count();
    if written < entries.len() {
        entries[..written].iter().for_each(|(key, _)| remove(key));
    }
    written == entries.len()
}

/// Removes a value. One that is unreadable stays until it is given to [`discard`].
pub fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|entry| entry.0 != key));
    if unreadable(&[key]).iter().all(|entry| entry.0 != key) {
        discard(key);
    }
}

/// Removes what is stored under a key, even if it is unreadable.
pub fn discard(key: &str) {
    UNREADABLE.with_borrow_mut(|unreadable| unreadable.retain(|entry| entry.0 != key));
    if let Some(storage) = local() {
        // Removing fails only where storage is blocked, and then there is nothing to remove.
        storage.remove_item(&[PREFIX, key].concat()).ok();
    }
}

fn has_prefix(key: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| key.starts_with(prefix))
}

/// Whether storage is blocked, or something under these prefixes is only in memory.
pub fn cannot_save(prefixes: &[&str]) -> bool {
    local().is_none() || UNSAVED.with_borrow(|unsaved| unsaved.iter().any(|entry| has_prefix(&entry.0, prefixes)))
}

/// The keys under these prefixes that have been found unreadable.
pub fn unreadable(prefixes: &[&str]) -> Vec<(String, Unreadable)> {
    UNREADABLE.with_borrow(|list| list.iter().filter(|entry| has_prefix(&entry.0, prefixes)).cloned().collect())
}

/// Calls back when another tab changes a key under these prefixes, or clears the storage.
pub fn watch(prefixes: &'static [&'static str], changed: Callback<()>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        let ours = key.as_ref().and_then(|key| key.strip_prefix(PREFIX));
        if event.unchecked_ref::<StorageEvent>().new_value().is_some() {
            // What the other tab has saved is later than what this one could not.
            UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|entry| Some(entry.0.as_str()) != ours));
        }
        if key.is_none() || ours.is_some_and(|key| has_prefix(key, prefixes)) {
            changed.emit(());
        }
    })
}

/// A note that only this tab sees, and that survives a reload.
pub fn tab_note(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&[PREFIX, key].concat()).ok()?
}

pub fn set_tab_note(key: &str, note: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        // Without its note, a reloaded tab merely behaves like a new one.
        storage.set_item(&[PREFIX, key].concat(), note).ok();
    }
}

//! localStorage, made safe: what cannot be written stays in memory, and what cannot be read is left alone.
//!
//! Keys here are given without the `chalkbox:` prefix that keeps them apart from other sites on the origin.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use indexmap::IndexMap;
use js_sys::{Array, JsString, Object};
use wasm_bindgen::prelude::*;
use web_sys::{Storage, StorageEvent};
use yew::Callback;

use super::{news, text::from_js, unsaved::Unsaved};
use crate::store::saved::{self, Saved, Unreadable};

pub(super) const PREFIX: &str = "chalkbox:";
/// Thousands of values may be waiting, so trying again gives up once this many have failed.
const MOST_FAILED_RETRIES: usize = 8;
/// The event that says that [`health`] may have changed.
const HEALTH_CHANGED: &str = "chalkbox:health";

thread_local! {
    static UNSAVED: Unsaved = Unsaved::new("data-unsaved");
    /// The keys whose stored values must not be overwritten.
    static UNREADABLE: RefCell<IndexMap<String, Unreadable>> = RefCell::default();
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
    UNSAVED.with(|unsaved| unsaved.get(key))
}

fn unsaved_keys(prefixes: &[&str]) -> Vec<String> {
    let mut keys = UNSAVED.with(Unsaved::keys);
    keys.retain(|key| has_prefix(key, prefixes));
    keys
}

fn is_protected(key: &str) -> bool {
    UNREADABLE.with_borrow(|all| all.contains_key(key))
}

fn write(key: &str, text: &str) -> bool {
    !is_protected(key) && local().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), text).is_ok())
}

/// Parses a stored value, and notes it if it is unreadable.
fn parse<T: Saved>(key: &str, text: &str) -> Option<T> {
    saved::read(text).map_err(|reason| note_unreadable(key, reason)).ok()
}

fn note_unreadable(key: &str, reason: Unreadable) {
    UNREADABLE.with_borrow_mut(|all| all.insert(key.into(), reason));
}

fn forget_unreadable(key: &str) {
    UNREADABLE.with_borrow_mut(|all| all.swap_remove(key));
}

pub fn contains(key: &str) -> bool {
    stored(key).or_else(|| unsaved(key)).is_some()
}

pub fn load<T: Saved>(key: &str) -> Option<T> {
    forget_unreadable(key);
    let stored = stored(key).and_then(|text| parse(key, &text));
    news::announce(HEALTH_CHANGED);
    unsaved(key).map_or(stored, |text| saved::read(&text).ok())
}

/// Every readable value whose key starts with `prefix`, saved or not, in no particular order.
pub fn load_all<T: Saved>(prefix: &str) -> Vec<T> {
    let mut values = Vec::new();
    load_each(prefix, |_, value| values.push(value));
    values
}

/// As [`load_all`], but gives each value with its key to `visit`.
pub fn load_each<T: Saved>(prefix: &str, mut visit: impl FnMut(&str, T)) {
    UNREADABLE.with_borrow_mut(|all| all.retain(|key, _| !key.starts_with(prefix)));
    let waiting = unsaved_keys(&[prefix]);
    each_stored(prefix, &mut |key, text| {
        if let Some(value) = parse(key, text).filter(|_| waiting.is_empty() || unsaved(key).is_none()) {
            visit(key, value);
        }
    });
    for key in &waiting {
        if let Some(value) = unsaved(key).and_then(|text| saved::read(&text).ok()) {
            visit(key, value);
        }
    }
    news::announce(HEALTH_CHANGED);
}

/// The stored values under `prefix` whose JSON has `text` in it. It is quick, as no other is parsed.
pub(super) fn search<T: Saved>(prefix: &str, text: &str) -> Vec<T> {
    let mut values = Vec::new();
    each_stored(prefix, &mut |_, json| {
        if json.contains(text) {
            values.extend(saved::read(json).ok());
        }
    });
    values
}

fn each_stored(prefix: &str, visit: &mut dyn FnMut(&str, &str)) {
    let Some(storage) = local() else { return };
    let prefix = [PREFIX, prefix].concat();
    let ours = Array::new();
    let js_prefix = JsString::from(prefix.as_str());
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
    write_or_hold(key, saved::write(value));
    retry();
}

/// As [`save`], for many values.
pub fn save_all<'a, T: Saved + 'a>(entries: impl IntoIterator<Item = (String, &'a T)>) {
    entries.into_iter().for_each(|(key, value)| write_or_hold(&key, saved::write(value)));
    retry();
}

fn write_or_hold(key: &str, text: String) {
    if write(key, &text) {
        UNSAVED.with(|unsaved| unsaved.remove(key));
    } else {
        UNSAVED.with(|unsaved| unsaved.insert(key, text));
    }
}

/// Tries again with what is waiting, as room may have been made.
pub fn retry() {
    let mut failures = 0;
    let try_again = |key: &str, text: &str| {
        let is_written = failures <= MOST_FAILED_RETRIES && write(key, text);
        failures += usize::from(!is_written);
        is_written
    };
    UNSAVED.with(|unsaved| unsaved.offer(try_again));
    news::announce(HEALTH_CHANGED);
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
    UNSAVED.with(|unsaved| unsaved.remove(key));
    if !is_protected(key) {
        discard(key);
    }
}

/// Removes what is stored under a key, even if it is unreadable.
pub fn discard(key: &str) {
    forget_unreadable(key);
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
    local().is_none() || !unsaved_keys(prefixes).is_empty()
}

/// The keys under these prefixes that have been found unreadable.
pub fn unreadable(prefixes: &[&str]) -> Vec<(String, Unreadable)> {
    UNREADABLE.with_borrow(|all| {
        all.iter().filter(|(key, _)| has_prefix(key, prefixes)).map(|(key, &reason)| (key.clone(), reason)).collect()
    })
}

/// What is wrong with the storage under some prefixes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Health {
    pub cannot_save: bool,
    pub unreadable: Vec<(String, Unreadable)>,
}

pub fn health(prefixes: &[&str]) -> Health {
    Health { cannot_save: cannot_save(prefixes), unreadable: unreadable(prefixes) }
}

/// Calls back whenever [`health`] may have changed.
pub fn watch_health(changed: impl Fn() + 'static) -> EventListener {
    news::listen(HEALTH_CHANGED, changed)
}

/// Calls back when another tab changes a key under these prefixes, or clears the storage.
pub fn watch(prefixes: &'static [&'static str], changed: Callback<()>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        let ours = key.as_ref().and_then(|key| key.strip_prefix(PREFIX));
        if let (Some(key), Some(_)) = (ours, event.unchecked_ref::<StorageEvent>().new_value()) {
            // What the other tab has saved is later than what this one could not.
            if UNSAVED.with(|unsaved| unsaved.remove(key)) {
                news::announce(HEALTH_CHANGED);
            }
        }
        if key.is_none() || ours.is_some_and(|key| has_prefix(key, prefixes)) {
            changed.emit(());
        }
    })
}

/// A bare word that nothing depends on, such as a preference.
pub(super) fn note(key: &str) -> Option<String> {
    stored(key)
}

/// The notes whose keys start with `prefix`, in no particular order.
pub(super) fn notes(prefix: &str) -> Vec<String> {
    let mut notes = Vec::new();
    each_stored(prefix, &mut |_, note| notes.push(note.into()));
    notes
}

/// A note that does not fit is dropped, and the one before it too.
pub(super) fn set_note(key: &str, note: &str) {
    if !write(key, note) {
        remove(key);
    }
}

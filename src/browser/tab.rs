//! What only this tab sees. It outlives a change of page and a reload, and goes when the tab is closed.
//!
//! A value that sessionStorage will not take stays in memory, and the page then asks before a reload.

use gloo::utils::window;
use web_sys::Storage;

use super::{storage::PREFIX, unsaved::Unsaved};
use crate::store::saved::{self, Saved};

thread_local!(static UNSAVED: Unsaved = Unsaved::new("data-unsaved-for-tab"));

fn session() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

/// A bare word that nothing depends on.
pub(super) fn note(key: &str) -> Option<String> {
    session()?.get_item(&[PREFIX, key].concat()).ok()?
}

/// Returns whether it fitted.
pub(super) fn set_note(key: &str, note: &str) -> bool {
    session().is_some_and(|session| session.set_item(&[PREFIX, key].concat(), note).is_ok())
}

pub fn contains(key: &str) -> bool {
    // Looking for the name spares copying a value that may be large.
    UNSAVED.with(|unsaved| unsaved.contains(key))
        || session().is_some_and(|session| js_sys::Reflect::has(&session, &[PREFIX, key].concat().into()) == Ok(true))
}

pub fn load<T: Saved>(key: &str) -> Option<T> {
    saved::read(&UNSAVED.with(|unsaved| unsaved.get(key)).or_else(|| note(key))?).ok()
}

pub fn save<T: Saved>(key: &str, value: &T) {
    let text = saved::write(value);
    remove(key);
    if !set_note(key, &text) {
        UNSAVED.with(|unsaved| unsaved.insert(key, text));
    }
}

pub fn remove(key: &str) {
    UNSAVED.with(|unsaved| unsaved.remove(key));
    // Removing fails only where storage is blocked, and then there is nothing to remove.
    session().and_then(|session| session.remove_item(&[PREFIX, key].concat()).ok());
}

//! Links to the games that are under way. The home page has no Rust, so assets/shell/bookmarks.js shows them.

use super::storage;

fn key(label: &str) -> String {
    format!("bookmark:{label}")
}

/// Each game's `label` has one bookmark, which leads to a `fragment` of the address. With none, it is removed.
pub fn set(label: &str, fragment: Option<&str>) {
    let key = key(label);
    match fragment {
        Some(fragment) => storage::set_note(&key, &format!("{fragment} {label}")),
        None => storage::remove(&key),
    }
}

/// Removes a game's bookmark if it leads to the thing with this `id`.
pub(super) fn forget(label: &str, id: &str) {
    if storage::note(&key(label)).is_some_and(|bookmark| bookmark.contains(id)) {
        set(label, None);
    }
}

//! Links to the games that are under way. The home page has no Rust, so assets/shell/bookmarks.js shows them.

use super::storage;

/// Each game's `label` has one bookmark, which leads to a `fragment` of the address. With none, it is removed.
pub fn set(label: &str, fragment: Option<&str>) {
    let key = format!("bookmark:{label}");
    match fragment {
        Some(fragment) => storage::set_note(&key, &format!("{fragment} {label}")),
        None => storage::remove(&key),
    }
}

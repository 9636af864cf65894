//! Links to the games that are under way. The home page shows them.

use super::storage;

/// The prefix of their keys.
pub(crate) const KEYS: &str = "bookmark:";

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub fragment: String,
    pub label: String,
}

fn key(label: &str) -> String {
    [KEYS, label].concat()
}

/// In the order of their labels.
pub(crate) fn all() -> Vec<Bookmark> {
    let mut all = Vec::<Bookmark>::new();
    for (fragment, label) in storage::notes(KEYS).iter().filter_map(|note| note.split_once(' ')) {
        let place = all.partition_point(|other| other.label.as_str() < label);
        all.insert(place, Bookmark { fragment: fragment.into(), label: label.into() });
    }
    all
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

//! Links to the games that are under way. The home page shows them.

use super::{Change, Store};

/// The prefix of their keys.
pub const KEYS: &str = "bookmark:";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bookmark {
    pub label: String,
    pub fragment: String,
}

fn key(label: &str) -> String {
    [KEYS, label].concat()
}

/// In the order of their labels.
pub fn all(store: &Store) -> Vec<Bookmark> {
    let read = |note: &String| {
        let (fragment, label) = note.split_once(' ')?;
        Some(Bookmark { label: label.into(), fragment: fragment.into() })
    };
    let mut all: Vec<Bookmark> = store.notes(KEYS).iter().filter_map(read).collect();
    all.sort_unstable_by(|one, other| one.label.cmp(&other.label));
    all
}

/// Each game's `label` has one bookmark. It leads to a `fragment` of the address while the game is under way.
pub fn set(label: &str, fragment: &str, is_under_way: bool) -> Change {
    if is_under_way { Change::Note(key(label), format!("{fragment} {label}")) } else { Change::Remove(key(label)) }
}

/// Removes a game's bookmark if it leads to the thing with this `id`.
pub(super) fn forget(store: &Store, label: &str, id: &str) -> Option<Change> {
    store.note(&key(label))?.contains(id).then(|| Change::Remove(key(label)))
}

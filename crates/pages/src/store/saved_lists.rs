//! The word lists that have been saved by name.

use std::rc::Rc;

use readers::words::source::Source;
use text::{case, natural_order, sorted_by};

use super::{Change, Store};

/// The prefix of their keys.
pub const KEYS: &str = "list:";
pub const MAX_NAME_CHARACTERS: usize = 60;

/// A stored list, with the key that it was found under.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shelved {
    pub key: String,
    pub list: Rc<Source>,
}

impl Shelved {
    pub fn delete(&self) -> Change {
        Change::Remove(self.key.clone())
    }
}

/// The lists under a prefix, in the order of their keys, with Week 2 before Week 10.
pub(super) fn shelved_under(store: &Store, prefix: &str) -> Vec<Shelved> {
    let mut lists = Vec::new();
    store.load_each(prefix, |key, list| lists.push(Shelved { key: key.into(), list: Rc::new(list) }));
    sorted_by(lists, |saved| natural_order(&saved.key))
}

/// In the order of their names.
pub fn all(store: &Store) -> Vec<Shelved> {
    shelved_under(store, KEYS)
}

pub fn named(store: &Store, name: &str) -> Option<Shelved> {
    all(store).into_iter().find(|saved| case::is_same(&saved.list.name, name))
}

/// A list that has this name already keeps its key, which may come from other rules for small letters.
pub fn key_for(store: &Store, name: &str) -> String {
    named(store, name).map_or_else(|| [KEYS, &case::lower(name)].concat(), |earlier| earlier.key)
}

/// Saves a list without replacing another, by numbering its name if that is taken. Also returns the name.
pub fn save_beside(store: &Store, list: &Source) -> (String, Change) {
    let (Shelved { key, list }, _) = place_beside(&all(store), list);
    (list.name.clone(), Change::save(&key, &*list))
}

/// Where each list goes if it is to replace none. One that is there already is left out.
pub fn places_beside(store: &Store, lists: &[Source]) -> Vec<Shelved> {
    let mut shelf = all(store);
    let old = shelf.len();
    for list in lists {
        if let (place, true) = place_beside(&shelf, list) {
            shelf.push(place);
        }
    }
    shelf.split_off(old)
}

/// Also says whether the place is a new one.
fn place_beside(shelf: &[Shelved], list: &Source) -> (Shelved, bool) {
    let first_choice = if list.name.is_empty() { "My list" } else { &list.name };
    let holder = |name: &str| shelf.iter().find(|saved| case::is_same(&saved.list.name, name));
    let mut name = String::from(first_choice);
    let mut number = 1;
    while holder(&name).is_some_and(|other| !other.list.is_same_list(list)) {
        number += 1;
        name = format!("{first_choice} ({number})");
    }
    let same = holder(&name);
    let key = same.map_or_else(|| [KEYS, &case::lower(&name)].concat(), |same| same.key.clone());
    (Shelved { key, list: Source { name, ..list.clone() }.into() }, same.is_none())
}

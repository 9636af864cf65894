//! The word lists that have been saved by name.

use std::rc::Rc;

use super::storage;
use crate::{read::words::source::Source, text::case};

/// The prefix of their keys.
pub const KEYS: &str = "list:";

/// A stored list, with the key that it was found under.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shelved {
    pub key: String,
    pub list: Rc<Source>,
}

/// The lists under a prefix, in the order of their keys.
pub(super) fn shelved_under(prefix: &str) -> Vec<Shelved> {
    let mut lists = Vec::new();
    storage::load_each(prefix, |key, list| lists.push(Shelved { key: key.into(), list: Rc::new(list) }));
    lists.sort_unstable_by(|one, other| one.key.cmp(&other.key));
    lists
}

/// In the order of their names.
pub fn saved() -> Vec<Shelved> {
    shelved_under(KEYS)
}

pub fn named(name: &str) -> Option<Shelved> {
    saved().into_iter().find(|saved| case::is_same(&saved.list.name, name))
}

/// Saves a list in place of any with the same name. Returns whether storage took it.
pub fn save(list: &Source) -> bool {
    // An earlier list keeps its key, which may come from other rules for small letters.
    let key = named(&list.name).map_or_else(|| [KEYS, &case::lower(&list.name)].concat(), |earlier| earlier.key);
    storage::save(&key, list);
    !storage::cannot_save(&[&key])
}

/// Saves a list without replacing another, by numbering its name if that is taken. Returns the name.
pub fn save_beside(list: &Source) -> String {
    let names = [list.name.clone()].into_iter().chain((2..).map(|number: u32| format!("{} ({number})", list.name)));
    let is_free = |name: &String| named(name).is_none_or(|other| other.list.is_same_list(list));
    let list = Source { name: names.into_iter().find(is_free).unwrap_or_default(), ..list.clone() };
    save(&list);
    list.name
}

pub fn delete(shelved: &Shelved) {
    storage::remove(&shelved.key);
    storage::retry();
}

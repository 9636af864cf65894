//! Where word lists are stored.

use std::rc::Rc;

use super::storage;
use crate::games::{case, words::list::TypedList};

/// The key of the list that is being edited.
pub const DRAFT: &str = "draft";
/// The prefix of the saved lists' keys.
pub const SAVED: &str = "list:";

/// A saved list, with the key that it was found under.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shelved {
    key: String,
    pub list: Rc<TypedList>,
}

/// The saved lists, in the order of their names.
pub fn saved() -> Vec<Shelved> {
    let mut lists = Vec::new();
    storage::load_each(SAVED, |key, list| lists.push(Shelved { key: key.into(), list: Rc::new(list) }));
    lists.sort_unstable_by(|one, other| one.key.cmp(&other.key));
    lists
}

/// Saves a list in place of any with the same name. Returns whether storage took it.
pub fn save(list: &TypedList) -> bool {
    // An earlier list keeps its key, which may come from other rules for small letters.
    let earlier = saved().into_iter().find(|earlier| case::is_same(&earlier.list.name, &list.name));
    let key = earlier.map_or_else(|| [SAVED, &case::lower(&list.name)].concat(), |earlier| earlier.key);
    storage::save(&key, list);
    !storage::cannot_save(&[&key])
}

pub fn delete(shelved: &Shelved) {
    storage::remove(&shelved.key);
}

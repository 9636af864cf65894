//! The word lists that have been saved by name.

use std::rc::Rc;

use readers::words::Source;
use text::{case, natural_order};

use super::{Change, Key, Store, keys::LISTS};

pub const MAX_NAME_CHARACTERS: usize = 60;

/// A stored list or draft, with the key that it was found under.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedList {
    pub key: String,
    pub list: Rc<Source>,
}

impl SavedList {
    /// The key is the name in small letters, unless a list of that name has another already.
    pub(crate) fn new(list: Source, namesake: Option<&Self>) -> Self {
        let key =
            namesake.map_or_else(|| LISTS.with(case::lower(&list.full_name())).name().into(), |old| old.key.clone());
        Self { key, list: list.with_entries().into() }
    }

    pub(crate) fn save(&self) -> Change {
        LISTS.named(&self.key).save(&self.list)
    }

    pub(crate) fn delete(&self) -> Change {
        LISTS.named(&self.key).remove()
    }
}

/// The lists under a prefix, in the order of their keys, with Week 2 before Week 10.
pub(super) fn under(prefix: &Key<Source>, store: &Store) -> Vec<SavedList> {
    let mut lists = prefix.load_each(store);
    lists.sort_by(|(one, _), (other, _)| natural_order(one, other));
    lists.into_iter().map(|(key, list)| SavedList { key, list: list.into() }).collect()
}

pub(crate) fn all(store: &Store) -> Vec<SavedList> {
    under(&LISTS, store)
}

pub(crate) fn named<'a>(lists: &'a [SavedList], name: &str) -> Option<&'a SavedList> {
    lists.iter().find(|saved| case::is_same(&saved.list.full_name(), name))
}

/// Where a list goes if it is to replace none. A name that is taken gets a number, as in "Week 1 (2)".
pub(crate) fn place_beside(store: &Store, list: &Source) -> SavedList {
    place_among(&all(store), list)
}

/// As [`place_beside`], for several lists. Those that are saved already are left out.
pub(crate) fn places_beside(store: &Store, lists: &[Source]) -> Vec<SavedList> {
    let mut saved = all(store);
    let old = saved.len();
    for list in lists {
        let place = place_among(&saved, list);
        if named(&saved, &place.list.full_name()).is_none() {
            saved.push(place);
        }
    }
    saved.split_off(old)
}

/// The name under which `lists` can stand together without mixing with others: `wanted`, or that with a number.
pub(crate) fn free_group(store: &Store, wanted: &str, lists: &[Source]) -> String {
    let saved = all(store);
    let is_free = |group: &String| {
        lists.iter().all(|list| {
            named(&saved, &format!("{group}: {}", list.name)).is_none_or(|other| other.list.is_same_list(list))
        })
    };
    numbered(wanted).find(is_free).unwrap_or_default()
}

/// "Week 1", "Week 1 (2)" and so on, without end. A name that has a number already goes on from "Week 1".
fn numbered(name: &str) -> impl Iterator<Item = String> {
    let stem = name
        .rsplit_once(" (")
        .filter(|(_, number)| number.trim_end_matches(')').parse::<u32>().is_ok())
        .map_or(name, |(stem, _)| stem);
    [name.into()].into_iter().chain((2..).map(move |number| format!("{stem} ({number})")))
}

fn place_among(saved: &[SavedList], list: &Source) -> SavedList {
    let names = numbered(if list.name.is_empty() { "My list" } else { &list.name });
    let is_free = |list: &Source| named(saved, &list.full_name()).is_none_or(|other| other.list.is_same_list(list));
    let list = names.map(|name| Source { name, ..list.clone() }).find(is_free).unwrap_or_default();
    let namesake = named(saved, &list.full_name());
    SavedList::new(list, namesake)
}

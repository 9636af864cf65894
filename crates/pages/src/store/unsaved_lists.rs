//! Drafts: the word lists that are being edited.
//!
//! Each tab has its own. An unsaved one also has a copy in localStorage, which outlives the tab, and which a new tab
//! takes up. A tab writes over a copy only while that still holds the tab's own text.

use readers::words::{MAX_BYTES, source::Source};
use serde::{Deserialize, Serialize};

use super::{
    Change, Store,
    saved::Saved,
    saved_lists::{Shelved, shelved_under},
};

/// The prefix of the copies' keys, which go on with the time at which each was begun.
pub const KEYS: &str = "draft";
const OWN: &str = "own-draft";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Own {
    Typed {
        list: Source,
        copy_key: String,
    },
    /// The text is that of a saved list, and is not stored again.
    Saved {
        name: String,
        key: String,
    },
}

impl Saved for Own {}

/// This tab's draft. A tab that has none takes up the latest, by the change that comes with it.
pub fn own(store: &Store) -> Option<(Source, Vec<Change>)> {
    match store.tab.load(OWN) {
        Some(Own::Typed { list, .. }) => Some((list, Vec::new())),
        Some(Own::Saved { name, key }) => Some((Source { name, ..store.load(&key)? }, Vec::new())),
        None => {
            let Shelved { key, list } = shelved_under(store, KEYS).pop()?;
            let own = Own::Typed { list: (*list).clone(), copy_key: key };
            Some(((*list).clone(), vec![Change::save_in_tab(OWN, &own)]))
        }
    }
}

/// The drafts of other tabs, open or closed.
pub fn others(store: &Store) -> Vec<Shelved> {
    let mut drafts = shelved_under(store, KEYS);
    if let Some(Own::Typed { list, copy_key }) = store.tab.load(OWN) {
        drafts.retain(|draft| draft.key != copy_key || *draft.list != list);
    }
    drafts
}

/// Keeps this tab's draft. It has no copy if it is one of the `saved` lists, or is not `worth_keeping`. A new copy's
/// key ends in `new_id`.
pub fn keep(store: &Store, list: &Source, saved: &[Shelved], worth_keeping: bool, new_id: &str) -> Vec<Change> {
    if list.text.len() > MAX_BYTES {
        // It has been refused, so the draft from before it stays.
        return Vec::new();
    }
    let (copy_key, copy) = own_copy(store).unwrap_or_else(|| (format!("{KEYS}:{new_id}"), None));
    let same = saved.iter().find(|saved| saved.list.is_same_list(list));
    let mut changes = Vec::new();
    if same.is_some() || !worth_keeping {
        changes.push(Change::Remove(copy_key.clone()));
    } else if copy.as_ref() != Some(list) {
        changes.push(Change::save(&copy_key, list));
    }
    let own = match same {
        Some(saved) => Own::Saved { name: list.name.clone(), key: saved.key.clone() },
        None => Own::Typed { list: list.clone(), copy_key },
    };
    changes.push(Change::save_in_tab(OWN, &own));
    changes
}

/// The key of this tab's copy, and what it holds, unless another tab has written over it.
fn own_copy(store: &Store) -> Option<(String, Option<Source>)> {
    let Own::Typed { list, copy_key } = store.tab.load(OWN)? else { return None };
    match store.load(&copy_key) {
        Some(copy) if copy != list => None,
        copy => Some((copy_key, copy)),
    }
}

//! Drafts: the word lists that are being edited.
//!
//! Each tab has its own. An unsaved one also has a copy in localStorage, which outlives the tab, and which a new tab
//! takes up. A tab writes over a copy only while that still holds the tab's own text.

use readers::words::{MAX_BYTES, Source};
use serde::{Deserialize, Serialize};

use super::{
    Change, Key, Saved, Store,
    keys::{ANY_DRAFT, DRAFTS, LISTS},
    saved_lists::{self, SavedList},
};

pub static OWN: Key<Own> = Key::in_tab("own-draft");

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Own {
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

/// This tab's draft. A new tab takes over the latest draft of any other, and the changes record that.
pub fn own(store: &Store) -> Option<(Source, Vec<Change>)> {
    match OWN.load(store) {
        Some(Own::Typed { list, .. }) => Some((list, Vec::new())),
        Some(Own::Saved { name, key }) => Some((Source { name, ..LISTS.named(&key).load(store)? }, Vec::new())),
        None => {
            let SavedList { key, list } = saved_lists::under(&ANY_DRAFT, store).pop()?;
            let own = Own::Typed { list: (*list).clone(), copy_key: key };
            Some(((*list).clone(), vec![OWN.save(&own)]))
        }
    }
}

/// The drafts of other tabs, open or closed.
pub fn others(store: &Store) -> Vec<SavedList> {
    let mut drafts = saved_lists::under(&ANY_DRAFT, store);
    if let Some(Own::Typed { list, copy_key }) = OWN.load(store) {
        drafts.retain(|draft| draft.key != copy_key || *draft.list != list);
    }
    drafts
}

/// Keeps this tab's draft. It has no copy if it is one of the `saved` lists, or is not `worth_keeping`. A new copy's
/// key ends in `new_id`.
pub fn keep(store: &Store, list: &Source, saved: &[SavedList], worth_keeping: bool, new_id: &str) -> Vec<Change> {
    if list.text.len() > MAX_BYTES {
        // It has been refused, so the draft from before it stays.
        return Vec::new();
    }
    let (copy_key, copy) = own_copy(store).unwrap_or_else(|| (DRAFTS.with(new_id).name().into(), None));
    let same =
        saved.iter().filter(|saved| saved.list.is_same_list(list)).max_by_key(|saved| saved.list.group == list.group);
    let mut changes = Vec::new();
    if same.is_some() || !worth_keeping {
        changes.push(DRAFTS.named(&copy_key).remove());
    } else if copy.as_ref() != Some(list) {
        changes.push(DRAFTS.named(&copy_key).save(list));
    }
    let own = match same {
        Some(saved) => Own::Saved { name: list.name.clone(), key: saved.key.clone() },
        None => Own::Typed { list: list.clone(), copy_key },
    };
    changes.push(OWN.save(&own));
    changes
}

/// The key of this tab's copy, and what it holds, unless another tab has written over it.
fn own_copy(store: &Store) -> Option<(String, Option<Source>)> {
    let Own::Typed { list, copy_key } = OWN.load(store)? else { return None };
    match DRAFTS.named(&copy_key).load(store) {
        Some(copy) if copy != list => None,
        copy => Some((copy_key, copy)),
    }
}

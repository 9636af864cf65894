//! The word lists that are being edited.
//!
//! Each tab has its own. An unsaved one also has a copy in localStorage, which outlives the tab, and which a new tab
//! takes up. A tab writes over a copy only while that still holds the tab's own text.

use rand::RngCore;
use serde::{Deserialize, Serialize};

use super::{
    clock, device,
    lists::{Shelved, shelved_under},
    storage, tab,
};
use crate::{
    read::words::{MAX_BYTES, source::Source},
    store::saved::Saved,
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

impl Saved for Own {
    const VERSION: u32 = 1;
}

/// This tab's draft. A tab that has none takes up the latest.
pub fn own() -> Option<Source> {
    match tab::load(OWN) {
        Some(Own::Typed { list, .. }) => Some(list),
        Some(Own::Saved { name, key }) => Some(Source { name, ..storage::load(&key)? }),
        None => {
            let Shelved { key, list } = shelved_under(KEYS).pop()?;
            tab::save(OWN, &Own::Typed { list: (*list).clone(), copy_key: key });
            Some((*list).clone())
        }
    }
}

/// The drafts of other tabs, open or closed.
pub fn others() -> Vec<Shelved> {
    let mut drafts = shelved_under(KEYS);
    if let Some(Own::Typed { list, copy_key }) = tab::load(OWN) {
        drafts.retain(|draft| draft.key != copy_key || *draft.list != list);
    }
    drafts
}

/// Keeps this tab's draft. It has no copy if it is one of the `saved` lists, or is not `worth_keeping`.
pub fn keep(list: &Source, saved: &[Shelved], worth_keeping: bool) {
    let (copy_key, copy) = own_copy().unwrap_or_else(|| (new_key(), None));
    let same = saved.iter().find(|saved| saved.list.is_same_list(list));
    if same.is_some() || !worth_keeping || list.text.len() > MAX_BYTES {
        storage::remove(&copy_key);
        storage::retry();
    } else if copy.as_ref() != Some(list) {
        storage::save(&copy_key, list);
    }
    let own = match same {
        Some(saved) => Own::Saved { name: list.name.clone(), key: saved.key.clone() },
        None => Own::Typed { list: list.clone(), copy_key },
    };
    tab::save(OWN, &own);
}

/// The key of this tab's copy, and what it holds, unless another tab has written over it.
fn own_copy() -> Option<(String, Option<Source>)> {
    let Own::Typed { list, copy_key } = tab::load(OWN)? else { return None };
    let copy = storage::load(&copy_key);
    copy.as_ref().is_none_or(|copy| *copy == list).then_some((copy_key, copy))
}

fn new_key() -> String {
    format!("{KEYS}:{}-{:x}", clock::now(), device::dice().next_u32())
}

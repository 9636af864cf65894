//! The backup of everything on a device, and how one is merged into another device's.

use std::collections::HashMap;

use readers::words::Source;
use serde::{Deserialize, Serialize};
use text::quoted;

use super::{
    Change, Kind, Saved, Store, Unreadable,
    keys::{LISTS, ROUNDS, SHOWN_MATCH, declaration, kind_of},
    rounds, saved,
    saved_lists::{self, SavedList},
    scores_file::{self, ImportError},
};

const KIND: &str = "chalkbox-backup";
const VERSION: u32 = 1;

/// Keys, each with its text as it is stored.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values(pub Vec<(String, String)>);

impl Saved for Values {}

impl Values {
    pub fn of_kind(store: &Store, kind: Kind) -> Self {
        Self(store.texts("").into_iter().filter(|(key, _)| kind_of(key) == kind).collect())
    }

    pub fn put(self) -> Vec<Change> {
        self.0.into_iter().map(|(key, text)| Change::Save(key, text)).collect()
    }

    pub fn discard(&self) -> Vec<Change> {
        self.0.iter().map(|(key, _)| Change::Discard(key.clone())).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    kind: String,
    version: u32,
    values: Values,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    #[error(transparent)]
    File(#[from] ImportError),
    #[error("This is not a Chalkbox backup. Choose a file made by “Back up everything”.")]
    Foreign,
    #[error("In this backup, {} is {reason}.", quoted(key))]
    Value { key: String, reason: Unreadable },
}

/// What would come of adding some values to those that are here.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Merge {
    pub changes: Vec<Change>,
    /// Those that are here with other contents, which the changes leave alone.
    pub differing: Values,
}

fn check(key: &str, text: &str) -> Result<(), Unreadable> {
    (declaration(key).ok_or(Unreadable::Newer)?.check)(text)
}

/// The backup's file, and how many values it leaves out because they cannot be read.
pub fn to_json(store: &Store) -> (String, usize) {
    let mut values = store.texts("");
    // That note only says what is on this device's screen.
    values.retain(|(key, _)| key != SHOWN_MATCH.prefix);
    let count = values.len();
    values.retain(|(key, text)| check(key, text).is_ok());
    let left_out = count - values.len();
    let file = File { kind: KIND.into(), version: VERSION, values: Values(values) };
    // Serialising fails only for maps whose keys are not text.
    (serde_json::to_string_pretty(&file).unwrap_or_default(), left_out)
}

/// Reads a whole backup, or a file of hangman's scores. If any part of it is unusable, none of it is applied.
pub fn restore(store: &Store, json: &str) -> Result<Merge, RestoreError> {
    if !json.contains(KIND) {
        return match rounds::import(store, json) {
            Ok((_, changes)) => Ok(Merge { changes, ..Merge::default() }),
            Err(ImportError::NotABackup) => Err(RestoreError::Foreign),
            Err(error) => Err(error.into()),
        };
    }
    if saved::version_of(json) > Some(VERSION) {
        return Err(ImportError::Newer.into());
    }
    let File { kind, values, .. } = serde_json::from_str(json).map_err(|error| scores_file::damage(&error))?;
    if kind != KIND {
        return Err(RestoreError::Foreign);
    }
    for (key, text) in &values.0 {
        let is_misplaced = key.starts_with(ROUNDS.prefix)
            && ROUNDS.read(text).is_ok_and(|record| key != ROUNDS.with(record.id).name());
        let outcome = if is_misplaced { Err(Unreadable::Damaged) } else { check(key, text) };
        outcome.map_err(|reason| RestoreError::Value { key: key.clone(), reason })?;
    }
    Ok(merge(store, values))
}

/// Adds the values that are new here. A list whose name is taken gets a number, as in "Week 1 (2)".
pub fn merge(store: &Store, values: Values) -> Merge {
    let here: HashMap<String, String> = store.texts("").into_iter().collect();
    let mut merge = Merge::default();
    let mut lists: Vec<Source> = Vec::new();
    for (key, text) in values.0 {
        match here.get(&key) {
            Some(own) if *own == text || key == SHOWN_MATCH.prefix => {}
            _ if key.starts_with(LISTS.prefix)
                && let Ok(list) = LISTS.read(&text) =>
            {
                lists.push(list)
            }
            Some(_) => merge.differing.0.push((key, text)),
            None => merge.changes.push(Change::Save(key, text)),
        }
    }
    let places = saved_lists::places_beside(store, &lists);
    merge.changes.extend(places.iter().map(SavedList::save));
    merge
}

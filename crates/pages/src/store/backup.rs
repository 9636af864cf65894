//! The backup of everything on a device, and how one is merged into another device's.

use std::collections::HashMap;

use itertools::Itertools;
use readers::words::Source;
use serde::{Deserialize, Serialize};
use text::{counted, quoted};

use super::{
    Change, Key, Kind, Saved, Store, Unreadable,
    keys::{LISTS, MATCHES, ROUNDS, SHOWN_MATCH, declaration, kind_of},
    saved,
    saved_lists::{self, SavedList},
    scores_file::{self, ImportError},
};

const KIND: &str = "chalkbox-backup";
const VERSION: u32 = 1;

/// A backup's values that differ from real work here, until the user has chosen between them.
pub(crate) static UNSETTLED: Key<Values> = Key::in_tab("unsettled");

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
    #[error("In this backup, {} is {reason}.", quoted(key))]
    Value { key: String, reason: Unreadable },
}

/// What would come of adding some values to those that are here.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Merge {
    pub changes: Vec<Change>,
    /// Those that differ from real work here, which the changes leave alone.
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

/// What restoring a file has done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Restored {
    /// The keys that the file has, or that it gave to lists whose own were taken.
    keys: Vec<String>,
    changed: usize,
    differing: usize,
}

impl Restored {
    /// Call it once the changes have been made, as some may not have fitted.
    pub fn describe(&self, store: &Store) -> String {
        let missing = self.keys.iter().filter(|key| store.is_unsaved(key)).count();
        let saved = counted(self.changed.saturating_sub(missing), "item");
        let outcome = match (self.changed, missing) {
            (0, 0) if self.differing == 0 => "The backup has nothing to add.".into(),
            (_, 0) => format!("Restored {saved}."),
            _ => format!(
                "Restored {saved}, but {} did not fit. Delete something to make room. If you close this tab first, \
                 restore the same file again.",
                counted(missing, "item")
            ),
        };
        let question = " Some of it differs from your work here. Choose which to keep, under “Your data”.";
        outcome + if self.differing > 0 { question } else { "" }
    }
}

/// Merges a whole backup, or a file of hangman's scores. If any part of it is unusable, none of it is applied.
pub fn restore(store: &Store, json: &str) -> Result<(Restored, Vec<Change>), RestoreError> {
    let values = read(json)?;
    let mut keys: Vec<String> = values.0.iter().map(|(key, _)| key.clone()).collect();
    let Merge { mut changes, differing } = merge(store, values);
    keys.extend(
        changes.iter().filter_map(|change| if let Change::Save(key, _) = change { Some(key.clone()) } else { None }),
    );
    let restored =
        Restored { keys: keys.into_iter().unique().collect(), changed: changes.len(), differing: differing.0.len() };
    if !differing.0.is_empty() {
        let all = differing.0.into_iter().chain(UNSETTLED.load(store).unwrap_or_default().0);
        changes.push(UNSETTLED.save(&Values(all.unique_by(|(key, _)| key.clone()).collect())));
    }
    Ok((restored, changes))
}

fn read(json: &str) -> Result<Values, RestoreError> {
    let file = match serde_json::from_str::<File>(json) {
        Ok(file) if file.kind == KIND && file.version <= VERSION => file,
        // A player in a file of scores may be called anything, so only the `kind` itself tells them apart.
        _ if !json.split_whitespace().collect::<String>().contains(&format!("\"kind\":\"{KIND}\"")) => {
            return Ok(of_scores(json)?);
        }
        Err(error) if saved::version_of(json) <= Some(VERSION) => return Err(scores_file::damage(&error).into()),
        _ => return Err(ImportError::Newer.into()),
    };
    for (key, text) in &file.values.0 {
        let is_misplaced = key.starts_with(ROUNDS.prefix)
            && ROUNDS.read(text).is_ok_and(|record| key != ROUNDS.with(record.id).name());
        let outcome = if is_misplaced { Err(Unreadable::Damaged) } else { check(key, text) };
        outcome.map_err(|reason| RestoreError::Value { key: key.clone(), reason })?;
    }
    Ok(file.values)
}

fn of_scores(json: &str) -> Result<Values, ImportError> {
    let (rounds, in_play) = scores_file::read(json)?;
    let rounds = rounds.iter().map(|round| (ROUNDS.with(&round.id).name().into(), ROUNDS.write(round)));
    let matches = in_play.iter().map(|game| (MATCHES.with(game.id()).name().into(), MATCHES.write(game)));
    Ok(Values(rounds.chain(matches).collect()))
}

/// Adds the values that are new here, and merges progress. A list whose name is taken gets a number: "Week 1 (2)".
pub fn merge(store: &Store, values: Values) -> Merge {
    let here: HashMap<String, String> = store.texts("").into_iter().collect();
    let mut merge = Merge::default();
    let mut lists: Vec<(bool, Source)> = Vec::new();
    for (key, text) in values.0 {
        match here.get(&key) {
            Some(own) if *own == text => {}
            own if key.starts_with(LISTS.prefix)
                && let Ok(list) = LISTS.read(&text) =>
            {
                lists.push((own.is_some(), list))
            }
            Some(own) => match declaration(&key).and_then(|declared| (declared.merge)(own, &text)) {
                Some(merged) if merged == *own => {}
                Some(merged) => merge.changes.push(Change::Save(key, merged)),
                None => merge.differing.0.push((key, text)),
            },
            None => merge.changes.push(Change::Save(key, text)),
        }
    }
    // Those whose names are free go first, so that no other takes one as its number.
    let lists = lists.into_iter().sorted_by_key(|&(is_taken, _)| is_taken).map(|(_, list)| list).collect_vec();
    merge.changes.extend(saved_lists::places_beside(store, &lists).iter().map(SavedList::save));
    merge
}

/// What is here, and what the backup has, for each of the `values`.
pub fn both_sides(store: &Store, values: &[(String, String)]) -> Vec<Vec<String>> {
    let here: HashMap<String, String> = store.texts("").into_iter().collect();
    let sides = |(key, text): &(String, String)| {
        let describe = declaration(key)?.describe;
        Some(vec![here.get(key).map_or_else(|| "Nothing".into(), |own| describe(own)), describe(text)])
    };
    values.iter().filter_map(sides).collect()
}

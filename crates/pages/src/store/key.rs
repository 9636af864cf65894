//! A typed key. Whatever is stored is read and written through one, so it always has the right type and version.

use std::{borrow::Cow, fmt::Display};

use super::{
    Change, Kind, Store,
    saved::{Envelope, Saved, Unreadable, version_of},
};

const LONGEST_NOTE: usize = 500;

/// The key of a value that is stored as JSON.
pub struct Key<T> {
    /// One that ends in a colon stands for every key that starts with it.
    pub prefix: &'static str,
    name: Cow<'static, str>,
    /// `None` for a value in sessionStorage, which is not listed or backed up.
    pub(super) kind: Option<Kind>,
    version: u32,
    migrate: fn(u32, &str) -> Option<T>,
}

impl<T: Saved> Key<T> {
    /// A value in localStorage, which every tab shares.
    pub(super) const fn on_device(prefix: &'static str, kind: Kind) -> Self {
        Self { prefix, name: Cow::Borrowed(prefix), kind: Some(kind), version: 1, migrate: |_, _| None }
    }

    /// A value in sessionStorage, which outlives a reload but not its tab.
    pub const fn in_tab(prefix: &'static str) -> Self {
        Self { prefix, name: Cow::Borrowed(prefix), kind: None, version: 1, migrate: |_, _| None }
    }

    /// Raises the version from 1. `migrate` is given an earlier version's number and its JSON.
    pub(super) const fn at_version(mut self, version: u32, migrate: fn(u32, &str) -> Option<T>) -> Self {
        self.version = version;
        self.migrate = migrate;
        self
    }

    /// The key with more after it: `ladder:` with 3 is `ladder:3`.
    pub fn with(&self, rest: impl Display) -> Self {
        self.named(&format!("{}{rest}", self.name))
    }

    /// The key of this type that has a whole name, such as one that [`Self::load_each`] gave.
    pub fn named(&self, name: &str) -> Self {
        Self { name: Cow::Owned(name.into()), ..*self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The JSON to store for `data`.
    pub fn write(&self, data: &T) -> String {
        // Serialising fails only for maps whose keys are not text, and no saved type has one.
        serde_json::to_string(&Envelope { version: self.version, data }).unwrap_or_default()
    }

    /// Reads and checks what [`Self::write`] wrote, in this version or an earlier one.
    pub fn read(&self, json: &str) -> Result<T, Unreadable> {
        let value = match serde_json::from_str::<Envelope<T>>(json) {
            Ok(Envelope { version, data }) if version == self.version => Some(data),
            _ => match version_of(json) {
                Some(version) if version > self.version => return Err(Unreadable::Newer),
                Some(version) if version < self.version => (self.migrate)(version, json),
                _ => None,
            },
        };
        value.filter(T::is_valid).ok_or(Unreadable::Damaged)
    }

    pub(super) fn check(&self, text: &str) -> Result<(), Unreadable> {
        self.read(text).map(drop)
    }

    /// The text to keep of two under this key. Returns `None` if the user must choose.
    pub(super) fn merge(&self, here: &str, other: &str) -> Option<String> {
        let (own, other) = self.read(here).ok().zip(self.read(other).ok())?;
        let before = self.write(&own);
        let merged = if before == self.write(&other) { before.clone() } else { self.write(&own.merged(other)?) };
        Some(if merged == before { here.into() } else { merged })
    }

    pub(super) fn describe(&self, text: &str) -> String {
        self.read(text).map_or_else(|reason| format!("Something that is {reason}"), |value| value.describe())
    }

    pub fn is_in(&self, store: &Store) -> bool {
        if self.kind.is_some() { store.contains(&self.name) } else { store.tab.contains(&self.name) }
    }

    pub fn load(&self, store: &Store) -> Option<T> {
        match self.kind {
            Some(_) => store.load(&self.name, |json| self.read(json)),
            None => self.read(&store.tab.get(&self.name)?).ok(),
        }
    }

    /// Every readable value on the device whose key starts with this one, with that key, in no particular order.
    pub fn load_each(&self, store: &Store) -> Vec<(String, T)> {
        store.load_each(&self.name, |json| self.read(json))
    }

    /// As [`Self::load_each`], without the keys.
    pub fn load_all(&self, store: &Store) -> Vec<T> {
        self.load_each(store).into_iter().map(|(_, value)| value).collect()
    }

    pub fn save(&self, value: &T) -> Change {
        let save = if self.kind.is_some() { Change::Save } else { Change::SaveInTab };
        save(self.name().into(), self.write(value))
    }

    pub fn remove(&self) -> Change {
        let remove = if self.kind.is_some() { Change::Remove } else { Change::RemoveFromTab };
        remove(self.name().into())
    }

    pub fn save_or_remove(&self, value: Option<&T>) -> Change {
        value.map_or_else(|| self.remove(), |value| self.save(value))
    }
}

/// The key of a few words of plain text. Nothing depends on a note, so one that does not fit is dropped.
pub struct Note {
    pub prefix: &'static str,
    pub(super) kind: Option<Kind>,
}

impl Note {
    pub(super) const fn on_device(prefix: &'static str, kind: Kind) -> Self {
        Self { prefix, kind: Some(kind) }
    }

    pub const fn in_tab(prefix: &'static str) -> Self {
        Self { prefix, kind: None }
    }

    pub(super) fn check(&self, text: &str) -> Result<(), Unreadable> {
        if text.len() <= LONGEST_NOTE { Ok(()) } else { Err(Unreadable::Damaged) }
    }

    /// A setting that has been chosen here stays.
    pub(super) fn merge(&self, here: &str, _other: &str) -> Option<String> {
        Some(here.into())
    }

    pub(super) fn describe(&self, text: &str) -> String {
        text.into()
    }

    pub fn load(&self, store: &Store) -> Option<String> {
        if self.kind.is_some() { store.note(self.prefix) } else { store.tab.get(self.prefix) }
    }

    pub fn save(&self, text: impl Display) -> Change {
        let save = if self.kind.is_some() { Change::Note } else { Change::NoteInTab };
        save(self.prefix.into(), text.to_string())
    }

    pub fn remove(&self) -> Change {
        let remove = if self.kind.is_some() { Change::Remove } else { Change::RemoveFromTab };
        remove(self.prefix.into())
    }
}

#[cfg(test)]
impl Saved for (u32,) {
    fn is_valid(&self) -> bool {
        self.0 < 1000
    }
}

#[test]
fn an_earlier_version_is_migrated_and_then_checked() {
    let key = Key::in_tab("streak")
        .at_version(2, |version, json| Some((super::saved::data(json).filter(|_| version == 1)?,)));
    assert_eq!(key.write(&(3,)), r#"{"version":2,"data":[3]}"#);
    assert_eq!(key.read(r#"{"version":2,"data":[3]}"#), Ok((3,)));
    assert_eq!(key.read(r#"{"version":1,"data":3}"#), Ok((3,)));
    assert_eq!(key.read(r#"{"version":1,"data":5000}"#), Err(Unreadable::Damaged));
    assert_eq!(key.read(r#"{"version":0,"data":3}"#), Err(Unreadable::Damaged));
    assert_eq!(key.read(r#"{"version":3,"data":[3]}"#), Err(Unreadable::Newer));
}

//! Choices that are remembered from one visit to the next, each as plain text.

use games::hangman::Drawing;
use lessons::listing::Language;

use super::{Change, Store};

const INSTANT_TRAVEL: &str = "instant-travel";
const PICTURE: &str = "picture";
const LANGUAGE: &str = "language";
const PUPIL: &str = "pupil";
const MEANING: &str = "meaning";
const CODE: &str = "code";

/// There is no answer until it has been switched.
pub fn instant_travel(store: &Store) -> Option<bool> {
    store.note(INSTANT_TRAVEL)?.parse().ok()
}

pub fn set_instant_travel(is_on: bool) -> Change {
    Change::Note(INSTANT_TRAVEL.into(), is_on.to_string())
}

/// Hangman's picture, if one has been chosen on this device.
pub fn picture(store: &Store) -> Option<Drawing> {
    Drawing::named(&store.note(PICTURE)?)
}

/// The picture for a list or a sent word, which may go to a young child.
pub fn gentle_picture(store: &Store) -> Drawing {
    picture(store).unwrap_or(Drawing::Snowman)
}

pub fn set_picture(drawing: Drawing) -> Change {
    Change::Note(PICTURE.into(), drawing.name().into())
}

pub fn language(store: &Store) -> Language {
    let name = store.note(LANGUAGE);
    Language::ALL.into_iter().find(|language| name.as_deref() == Some(language.name())).unwrap_or_default()
}

pub fn set_language(language: Language) -> Change {
    Change::Note(LANGUAGE.into(), language.name().into())
}

/// Whether a link that this tab has followed hides the complete programs.
pub fn hides_code(store: &Store) -> bool {
    store.tab.note(CODE).as_deref() == Some("off")
}

pub fn set_hides_code(hides_code: bool) -> Change {
    Change::NoteInTab(CODE.into(), if hides_code { "off" } else { "on" }.into())
}

/// The name under which results were last handed in.
pub fn pupil(store: &Store) -> String {
    store.note(PUPIL).unwrap_or_default()
}

pub fn set_pupil(name: &str) -> Change {
    Change::Note(PUPIL.into(), name.into())
}

/// Whether the lists that are sent from this device show their meanings.
pub fn shows_meaning(store: &Store) -> bool {
    store.note(MEANING).is_some()
}

pub fn set_shows_meaning(is_on: bool) -> Change {
    if is_on { Change::Note(MEANING.into(), "shown".into()) } else { Change::Remove(MEANING.into()) }
}

//! Capitals and small letters, one character for one, so that a word keeps its length.

use std::{borrow::Cow, cmp::Ordering};

use super::unicode;

/// `text` with each accent joined to its letter, so that it is the same however it was typed.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { unicode::composed(text).into() }
}

/// What two names share if they are the same name, whatever their case and however their accents are stored.
pub fn name_key(name: &str) -> String {
    lower(&composed(name))
}

/// Orders names whatever their case, with "Week 2" before "Week 10".
///
/// ```
/// let mut names = ["week 10", "Week 2", "animals"];
/// names.sort_by(|one, other| text::natural_order(one, other));
/// assert_eq!(names, ["animals", "Week 2", "week 10"]);
/// ```
pub fn natural_order(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(lower(one), lower(other))
}

/// The small letter of `character`. That of `İ` is a plain `i`.
pub fn small(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// The capital of `character`. One whose capital is two letters, such as `ß`, stays as it is.
pub fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(character) } else { character }
}

/// `text` in small letters. Greek's final sigma becomes the usual one, so that spellings compare equal.
///
/// ```
/// use text::case::{lower, upper};
/// assert_eq!(lower("ÉVA Юля ΝΊΚΟΣ"), lower("éva юля Νίκος"));
/// assert_eq!(upper("łódź"), "ŁÓDŹ");
/// ```
pub fn lower(text: &str) -> String {
    text.chars().map(caseless).collect()
}

/// Whether two texts have the same [`lower`].
///
/// ```
/// use text::case::is_same;
/// assert!(is_same("ΝΊΚΟΣ", "Νίκος") && !is_same("Ana", "Anabel"));
/// ```
pub fn is_same(one: &str, other: &str) -> bool {
    one.chars().map(caseless).eq(other.chars().map(caseless))
}

fn caseless(character: char) -> char {
    if character == 'ς' { 'σ' } else { small(character) }
}

pub fn upper(text: &str) -> String {
    text.chars().map(capital).collect()
}

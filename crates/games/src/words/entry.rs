//! One item of a list.

use serde::{Deserialize, Serialize};
use text::{case, clipped};

use super::{Rule, Word, clusters};

/// The most that a list may have.
pub const MAX_ENTRIES: usize = 10_000;
/// The reader cuts a longer hint, and no more of one from a link is shown.
pub const MAX_HINT_CHARACTERS: usize = 2000;

/// A word and its hint, which may be empty.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub word: Word,
    pub hint: String,
}

/// The most letters that can follow a word in another form of it, as in "cats" or "jumping".
const LONGEST_ENDING: usize = 3;

impl Entry {
    /// The hint as a player may see it, with a blank wherever it holds the word: "____s scatter" for "cat".
    pub fn blanked_hint(&self) -> String {
        let letter = |cluster: &str| Rule::default().letter(cluster);
        let word: Vec<_> =
            clusters(self.word.as_str().trim_matches(|c: char| c.is_ascii_punctuation() || "¿¡".contains(c)))
                .map(letter)
                .collect();
        let whole = clipped(&self.hint, MAX_HINT_CHARACTERS);
        let (parts, letters): (Vec<&str>, Vec<_>) = clusters(&whole).map(|part| (part, letter(part))).unzip();
        // Scripts that have no capitals often join their words.
        let stands_anywhere =
            case::upper(self.word.as_str()) == self.word.as_str().chars().map(case::small).collect::<String>();
        let longest_ending = if word.len() > 2 { LONGEST_ENDING } else { 0 };
        let is_at = |at: usize| {
            let ending = || letters[at + word.len()..].iter().take_while(|letter| letter.is_some()).nth(longest_ending);
            letters[at..].starts_with(&word)
                && (stands_anywhere || (letters[..at].last().is_none_or(Option::is_none) && ending().is_none()))
        };
        let mut hint = String::new();
        let mut at = 0;
        while at < parts.len() {
            let (text, length) = if is_at(at) { ("____", word.len()) } else { (parts[at], 1) };
            hint += text;
            at += length;
        }
        hint
    }
}

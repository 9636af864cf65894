//! A user's own list, and the form in which a link carries it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

pub use super::entry::Entry;
use super::{Word, entry::MAX_ENTRIES};
use crate::games::{saved::Saved, text::tidy};

/// Longer links are cut short by many mail and chat programs.
pub const MAX_LINK_CHARACTERS: usize = 8000;

/// Entries under a name, which may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub name: String,
    pub entries: Vec<Entry>,
}

impl Saved for WordList {
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        (1..=MAX_ENTRIES).contains(&self.entries.len())
    }
}

/// A list as it was typed. [`Source`](super::source::Source) also holds how it is read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedList {
    pub name: String,
    pub text: String,
}

impl Saved for TypedList {
    const VERSION: u32 = 1;
}

impl WordList {
    /// The list in base64, which hides the answers from a glance. There is none if it is too long for a link.
    pub fn to_link(&self) -> Option<String> {
        let lines: String =
            self.entries.iter().map(|entry| format!("{}\t{}\n", entry.word.as_str(), tidy(&entry.hint))).collect();
        // The closing full stop shows that the link arrived whole.
        let code = URL_SAFE_NO_PAD.encode(format!("{}\n{lines}.", tidy(&self.name)));
        (code.len() <= MAX_LINK_CHARACTERS).then_some(code)
    }

    /// Reads what [`Self::to_link`] wrote. There is none if the link is damaged or cut short.
    pub fn from_link(code: &str) -> Option<Self> {
        let text = String::from_utf8(URL_SAFE_NO_PAD.decode(code).ok()?).ok()?;
        let (name, lines) = text.strip_suffix("\n.")?.split_once('\n')?;
        let entry = |line: &str| {
            let (word, hint) = line.split_once('\t')?;
            Some(Entry { word: Word::parse(word).ok()?, hint: hint.into() })
        };
        Some(Self { name: name.into(), entries: lines.lines().map(entry).collect::<Option<_>>()? })
            .filter(Self::is_sound)
    }
}

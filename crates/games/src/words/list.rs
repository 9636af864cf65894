//! A user's own list, and the form in which a link carries it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use text::tidy;

pub use super::entry::Entry;
use super::{Rule, Word, entry::MAX_ENTRIES};

/// Longer links are cut short by many mail and chat programs.
pub const MAX_LINK_CHARACTERS: usize = 8000;

/// Entries under a name, which may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub name: String,
    pub entries: Vec<Entry>,
}

impl WordList {
    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        (1..=MAX_ENTRIES).contains(&self.entries.len())
    }

    /// A list whose words all have one rule. It is Turkish if any has a letter that only Turkish and its kin use.
    pub fn new(name: String, entries: &[Entry], accents_count: bool) -> Self {
        let is_turkish = entries.iter().any(|entry| entry.word.as_str().contains(['ı', 'İ', 'ğ', 'Ğ']));
        let rule = Rule { accents_count, is_turkish };
        let entries =
            entries.iter().map(|entry| Entry { word: entry.word.clone().with_rule(rule), hint: entry.hint.clone() });
        Self { name, entries: entries.collect() }
    }

    pub fn accents_count(&self) -> bool {
        self.entries.first().is_some_and(|entry| entry.word.rule().accents_count)
    }

    /// What every copy of it shares, whatever its name.
    pub fn id(&self) -> String {
        format!("{:016x}", lasting_hash(&self.lines()))
    }

    fn lines(&self) -> String {
        self.entries
            .iter()
            .map(|entry| format!("{}\t{}\n", String::from(entry.word.clone()), tidy(&entry.hint)))
            .collect()
    }

    /// The list in base64, which hides the answers from a glance. Returns `None` if it is too long for a link.
    pub fn to_link(&self) -> Option<String> {
        let lines = self.lines();
        // The closing full stop shows that the link arrived whole.
        let code = URL_SAFE_NO_PAD.encode(format!("{}\n{lines}.", tidy(&self.name)));
        (code.len() <= MAX_LINK_CHARACTERS).then_some(code)
    }

    /// Reads what [`Self::to_link`] wrote. Returns `None` if the link is damaged or cut short.
    pub fn from_link(code: &str) -> Option<Self> {
        let text = String::from_utf8(URL_SAFE_NO_PAD.decode(code).ok()?).ok()?;
        let (name, lines) = text.strip_suffix("\n.")?.split_once('\n')?;
        let entry = |line: &str| {
            let (word, hint) = line.split_once('\t')?;
            Some(Entry { word: Word::try_from(word.to_string()).ok()?, hint: hint.into() })
        };
        Some(Self { name: name.into(), entries: lines.lines().map(entry).collect::<Option<_>>()? })
            .filter(Self::obeys_rules)
    }
}

/// FNV-1a, which unlike std's hash never changes.
pub fn lasting_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

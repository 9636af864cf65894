//! A user's own list, and the form in which a link carries it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use text::tidy;

pub use super::entry::Entry;
use super::{Rule, Word, entry::MAX_ENTRIES, packing};

/// Longer links are cut short by many mail and chat programs.
pub const MAX_LINK_CHARACTERS: usize = 8000;
/// No list of real words packs to a fifth of its size, so a longer one is not tried.
const MAX_BYTES_TO_PACK: usize = 4 * MAX_LINK_CHARACTERS;
/// What a packed code starts with. Base64 has no full stop.
const PACKED: &str = "2.";
const MAX_PARTS: usize = 8;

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

    /// What it shares with a copy that has other hints.
    pub fn words_id(&self) -> String {
        let words: Vec<&str> = self.entries.iter().map(|entry| entry.word.as_str()).collect();
        format!("{:016x}", lasting_hash(&words.join("\n")))
    }

    /// The list in base64, which hides the answers from a glance. Returns `None` if it is too long for a link.
    pub fn to_link(&self) -> Option<String> {
        // The closing full stop shows that the link arrived whole.
        let text = format!("{}\n{}.", tidy(&self.name), self.lines());
        let packed = (text.len() <= MAX_BYTES_TO_PACK)
            .then(|| PACKED.to_string() + &URL_SAFE_NO_PAD.encode(packing::pack(&text)))?;
        [URL_SAFE_NO_PAD.encode(text), packed]
            .into_iter()
            .min_by_key(String::len)
            .filter(|code| code.len() <= MAX_LINK_CHARACTERS)
    }

    /// The fewest equal parts that each `fit`, named "Week 3, part 1" and so on. It is empty if that takes too many.
    pub fn parts(&self, fits: impl Fn(&Self) -> bool) -> Vec<Self> {
        let in_parts = |count: usize| {
            let part = |(number, entries): (usize, &[Entry])| {
                let name = if self.name.is_empty() {
                    format!("Part {number}")
                } else {
                    format!("{}, part {number}", self.name)
                };
                Some(Self { name, entries: entries.into() }).filter(&fits)
            };
            (1..).zip(self.entries.chunks(self.entries.len().div_ceil(count).max(1))).map(part).collect()
        };
        (2..=MAX_PARTS).find_map(in_parts).unwrap_or_default()
    }

    /// Reads what [`Self::to_link`] wrote. Returns `None` if the link is damaged, cut short or past the limit.
    pub fn from_link(code: &str) -> Option<Self> {
        let text = match code.strip_prefix(PACKED) {
            Some(packed) => packing::unpack(&URL_SAFE_NO_PAD.decode(packed).ok()?)?,
            None => String::from_utf8(URL_SAFE_NO_PAD.decode(code).ok()?).ok()?,
        };
        let (name, lines) = text.strip_suffix("\n.")?.split_once('\n')?;
        let entry = |line: &str| {
            let (word, hint) = line.split_once('\t')?;
            Some(Entry { word: Word::try_from(word.to_string()).ok()?, hint: hint.into() })
        };
        Some(Self {
            name: name.into(),
            entries: lines.lines().take(MAX_ENTRIES + 1).map(entry).collect::<Option<_>>()?,
        })
        .filter(Self::obeys_rules)
    }
}

/// FNV-1a, which unlike std's hash never changes.
pub fn lasting_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

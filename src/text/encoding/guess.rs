//! The encodings that a user can choose from, and the guess at which one a file has.

use serde::{Deserialize, Serialize};

/// The guess goes by this many bytes, from the first that is not ASCII.
const SAMPLE_BYTES: usize = 4000;
/// How far before that byte the sample starts, so as to take in its word.
const LEAD_BYTES: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
    MacRoman,
    Windows1250,
    Windows1251,
    Koi8R,
    Windows1253,
    Windows1254,
    Windows1255,
    Windows1256,
    Windows1257,
    Windows1258,
    ShiftJis,
}

impl Encoding {
    /// Of those that fit a file equally well, the earliest is the guess.
    pub const ALL: [Self; 15] = [
        Self::Utf8,
        Self::Utf16Le,
        Self::Utf16Be,
        Self::Windows1252,
        Self::MacRoman,
        Self::Windows1250,
        Self::Windows1251,
        Self::Koi8R,
        Self::Windows1253,
        Self::Windows1254,
        Self::Windows1255,
        Self::Windows1256,
        Self::Windows1257,
        Self::Windows1258,
        Self::ShiftJis,
    ];

    /// Its label in the web's Encoding Standard, its name for people, and the languages that use it.
    pub fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Utf8 => ("utf-8", "UTF-8", ""),
            Self::Utf16Le => ("utf-16le", "UTF-16 LE", ""),
            Self::Utf16Be => ("utf-16be", "UTF-16 BE", ""),
            Self::Windows1252 => ("windows-1252", "Windows-1252 (Western)", ""),
            Self::MacRoman => ("macintosh", "Mac Roman (Western)", ""),
            Self::Windows1250 => ("windows-1250", "Windows-1250 (Central European)", "cs sk pl hu sl hr ro"),
            Self::Windows1251 => ("windows-1251", "Windows-1251 (Cyrillic)", "ru uk be bg sr mk"),
            Self::Koi8R => ("koi8-r", "KOI8-R (Cyrillic)", ""),
            Self::Windows1253 => ("windows-1253", "Windows-1253 (Greek)", "el"),
            Self::Windows1254 => ("windows-1254", "Windows-1254 (Turkish)", "tr az"),
            Self::Windows1255 => ("windows-1255", "Windows-1255 (Hebrew)", "he"),
            Self::Windows1256 => ("windows-1256", "Windows-1256 (Arabic)", "ar fa ur"),
            Self::Windows1257 => ("windows-1257", "Windows-1257 (Baltic)", "et lv lt"),
            Self::Windows1258 => ("windows-1258", "Windows-1258 (Vietnamese)", "vi"),
            Self::ShiftJis => ("shift_jis", "Shift JIS (Japanese)", "ja"),
        }
    }

    /// Whether it is from before Unicode, so that a file cannot show for certain that it has it.
    pub fn is_legacy(self) -> bool {
        !matches!(self, Self::Utf8 | Self::Utf16Le | Self::Utf16Be)
    }
}

pub(super) fn encoding(bytes: &[u8], language: &str, decoder: &dyn Fn(&[u8], Encoding) -> String) -> Encoding {
    // Without a mark, the zero halves of spaces, commas and line ends give UTF-16 away.
    let zeros = |half: usize| bytes.iter().take(SAMPLE_BYTES).skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => Encoding::Utf8,
        [0xff, 0xfe, ..] => Encoding::Utf16Le,
        [0xfe, 0xff, ..] => Encoding::Utf16Be,
        _ if zeros(1) > 4 * zeros(0) + 1 => Encoding::Utf16Le,
        _ if zeros(0) > 4 * zeros(1) + 1 => Encoding::Utf16Be,
        _ if is_mostly_utf8(bytes) => Encoding::Utf8,
        _ => {
            let rest = &bytes[bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(LEAD_BYTES)..];
            let sample = &rest[..rest.len().min(SAMPLE_BYTES)];
            let language = language.split('-').next().unwrap_or_default();
            let is_foreign = |encoding: Encoding| !encoding.names().2.split_whitespace().any(|code| code == language);
            let legacy = Encoding::ALL.into_iter().filter(|encoding| encoding.is_legacy());
            legacy
                .min_by_key(|&encoding| (oddities(&decoder(sample, encoding)), is_foreign(encoding)))
                .unwrap_or(Encoding::Windows1252)
        }
    }
}

/// One damaged character does not make a file another encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let mut sound = 0;
    let mut damaged = 0;
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= 2 * damaged
}

/// Counts what the wrong encoding makes of words, such as `ŽtŽ`, `caf‚` or `êîò`.
fn oddities(text: &str) -> usize {
    let is_latin = |c: char| c < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&c);
    let is_accented = |c: char| !c.is_ascii() && is_latin(c) && c.is_alphabetic();
    let characters: Vec<char> = [' ', ' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let is_odd = |&&[earlier, before, c, after]: &&[char; 4]| match c {
        _ if c.is_ascii() => c.is_uppercase() && before.is_lowercase() && !before.is_ascii(),
        // Half-width kana are what Shift JIS makes of other alphabets.
        '\u{fffd}' | '\u{80}'..='\u{9f}' | '\u{ff61}'..='\u{ff9f}' | 'ƒ' | 'ˆ' | 'ª' | 'º' | 'µ' => true,
        '’' | '–' | '—' | '\u{a0}' | '、' | '。' => false,
        '“' | '‘' | '„' | '«' | '¿' | '¡' => before.is_alphabetic(),
        '”' | '»' | '…' | '€' | '£' | '°' => after.is_alphabetic(),
        _ if !c.is_alphabetic() => before.is_alphabetic() || after.is_alphabetic() || !before.is_ascii(),
        _ => {
            let is_mixed = |other: char| other.is_alphabetic() && is_latin(other) != is_latin(c);
            (c.is_uppercase()
                && before.is_alphabetic()
                && (before.is_lowercase() || after.is_lowercase() || !is_latin(c)))
                || is_mixed(before)
                || is_mixed(after)
                || [earlier, before, c].into_iter().all(is_accented)
        }
    };
    characters.array_windows().filter(is_odd).count()
}

//! Unicode's normal forms and marks, which never change for a character.
//!
//! They come from ICU, unless other tables have been supplied. The site is built without the `unicode-tables` feature,
//! and supplies the browser's, which saves 34 KB.

use std::sync::OnceLock;

#[derive(Debug, Clone, Copy)]
pub struct Tables {
    /// NFC and NFD.
    pub composed: fn(&str) -> String,
    pub decomposed: fn(&str) -> String,
    /// Whether a character's general category is Mark.
    pub is_mark: fn(char) -> bool,
}

static SUPPLIED: OnceLock<Tables> = OnceLock::new();

#[cfg(feature = "unicode-tables")]
const BUILT_IN: Tables = Tables {
    composed: |text| icu_normalizer::ComposingNormalizerBorrowed::new_nfc().normalize(text).into(),
    decomposed: |text| icu_normalizer::DecomposingNormalizerBorrowed::new_nfd().normalize(text).into(),
    is_mark: |character| {
        use icu_properties::props::{EnumeratedProperty, GeneralCategory, GeneralCategoryGroup};
        GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(character))
    },
};

/// Right for ASCII alone.
#[cfg(not(feature = "unicode-tables"))]
const BUILT_IN: Tables = Tables { composed: str::to_string, decomposed: str::to_string, is_mark: |_| false };

/// Only the first to be supplied are used.
pub fn supply(tables: Tables) {
    SUPPLIED.get_or_init(|| tables);
}

fn tables() -> &'static Tables {
    SUPPLIED.get().unwrap_or(&BUILT_IN)
}

/// `text` with each accent joined to its letter.
pub(crate) fn composed(text: &str) -> String {
    (tables().composed)(text)
}

/// `text` with each accent apart from its letter.
pub(crate) fn decomposed(text: &str) -> String {
    (tables().decomposed)(text)
}

/// Whether a character belongs to the one before it: an accent, a vowel sign, a joiner, or a Korean syllable's end.
pub(crate) fn is_mark(character: char) -> bool {
    match character {
        ..'\u{300}' | '\u{370}'..='\u{481}' => false,
        '\u{200c}' | '\u{200d}' | '\u{1160}'..='\u{11ff}' => true,
        _ => (tables().is_mark)(character),
    }
}

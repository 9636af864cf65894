//! Unicode's normal forms and marks, which never change for a character.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::props::{EnumeratedProperty, GeneralCategory, GeneralCategoryGroup};

/// `text` with each accent joined to its letter.
pub fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into()
}

/// `text` with each accent apart from its letter.
pub fn decomposed(text: &str) -> String {
    DecomposingNormalizerBorrowed::new_nfd().normalize(text).into()
}

/// Whether a character belongs to the one before it: an accent, a vowel sign, a joiner, or a Korean syllable's end.
pub fn is_mark(character: char) -> bool {
    match character {
        ..'\u{300}' => false,
        '\u{200c}' | '\u{200d}' | '\u{1160}'..='\u{11ff}' => true,
        _ => GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(character)),
    }
}

/// Whether a character only steers how text is laid out, as a mark of direction does. The joiners are part of spelling.
pub fn is_unseen(character: char) -> bool {
    GeneralCategory::for_char(character) == GeneralCategory::Format && !is_mark(character)
}

/// Whether a letter is of the Latin alphabet, with or without an accent.
pub fn is_latin(letter: char) -> bool {
    matches!(letter, ..'\u{370}' | '\u{1e00}'..'\u{1f00}' | 'Ａ'..='ｚ')
}

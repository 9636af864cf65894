//! The letters A to Z, and the accented letters that count as them.

use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::games::case;

/// One of A to Z.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    /// The letter that `character` counts as, whatever its case or accent.
    ///
    /// ```
    /// use chalkbox::games::words::Letter;
    /// assert_eq!(Letter::of('É'), Letter::of('e'));
    /// assert_eq!(Letter::of('ß'), None);
    /// ```
    pub fn of(character: char) -> Option<Self> {
        let plain = if character.is_ascii() { character.to_ascii_lowercase() } else { unaccented(character) };
        plain.is_ascii_lowercase().then(|| Self(plain as u8 - b'a'))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..26).map(Self)
    }

    /// 0 for A, up to 25 for Z.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The lower-case ASCII byte.
    pub fn byte(self) -> u8 {
        b'a' + self.0
    }

    pub fn capital(self) -> char {
        char::from(b'A' + self.0)
    }
}

/// The small letter that `character` is written on.
fn unaccented(character: char) -> char {
    let mut parts = DecomposingNormalizerBorrowed::new_nfd().normalize_iter([character].into_iter());
    match case::small(parts.next().unwrap_or(character)) {
        // Unicode does not take these apart.
        'đ' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' | 'ŀ' => 'l',
        'ø' => 'o',
        'ŧ' => 't',
        letter => letter,
    }
}

/// The letters of `text` in lower-case A to Z, with everything else left out.
pub fn fold(text: &str) -> String {
    text.chars().filter_map(Letter::of).map(|letter| char::from(letter.byte())).collect()
}

/// Whether `character` is an accent stored apart from its letter, as macOS does.
pub(super) fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

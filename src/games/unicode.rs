//! Unicode's normal forms and marks, which never change for a character. A browser has them, which saves 34 KB of
//! tables. Its own splitting into graphemes does change between versions, and a stored puzzle must keep its tiles.

/// `text` with each accent joined to its letter.
pub(crate) fn composed(text: &str) -> String {
    engine::normalized(text, true)
}

/// `text` with each accent apart from its letter.
pub(crate) fn decomposed(text: &str) -> String {
    engine::normalized(text, false)
}

/// Whether a character belongs to the one before it: an accent, a vowel sign, a joiner, or the end of a Korean syllable.
pub(crate) fn is_mark(character: char) -> bool {
    match character {
        ..'\u{300}' | 'Ͱ'..='ҁ' => false,
        '\u{200c}' | '\u{200d}' | '\u{1160}'..='\u{11ff}' => true,
        _ => engine::is_mark(character),
    }
}

#[cfg(target_arch = "wasm32")]
mod engine {
    thread_local!(static MARK: js_sys::RegExp = js_sys::RegExp::new(r"\p{M}", "u"));

    pub fn is_mark(character: char) -> bool {
        MARK.with(|mark| mark.test(character.encode_utf8(&mut [0; 4])))
    }

    pub fn normalized(text: &str, composes: bool) -> String {
        js_sys::JsString::from(text).normalize(if composes { "NFC" } else { "NFD" }).into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod engine {
    use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
    use icu_properties::{
        CodePointMapData,
        props::{GeneralCategory, GeneralCategoryGroup},
    };

    pub fn is_mark(character: char) -> bool {
        GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(character))
    }

    pub fn normalized(text: &str, composes: bool) -> String {
        match composes {
            true => ComposingNormalizerBorrowed::new_nfc().normalize(text).into(),
            false => DecomposingNormalizerBorrowed::new_nfd().normalize(text).into(),
        }
    }
}

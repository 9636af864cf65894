//! Bytes into text, as it was released. The app leaves that to its worker.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{
    rules::hangman::Record,
    store::backup::{self, ImportError, Merge},
    text::encoding::{Encoding, EncodingError},
};

impl Encoding {
    /// Those that the second release had.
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

    /// Its label in the web's Encoding Standard, its name for people, and some languages that use it.
    pub fn names(self) -> (&'static str, &'static str, &'static str) {
        let (label, title) = self.label_and_title();
        let languages = match self {
            Self::Windows1250 => "cs sk pl hu sl hr ro",
            Self::Windows1251 => "ru uk be bg sr mk",
            Self::Windows1253 => "el",
            Self::Windows1254 => "tr az",
            Self::Windows1255 => "he",
            Self::Windows1256 => "ar fa ur",
            Self::Windows1257 => "et lv lt",
            Self::Windows1258 => "vi",
            Self::ShiftJis => "ja",
            _ => "",
        };
        (label, title, languages)
    }
}

/// Decodes UTF-8, UTF-16 or Windows-1252, and drops a byte order mark.
///
/// # Errors
/// When the bytes are not text.
pub fn decode(bytes: &[u8]) -> Result<String, EncodingError> {
    refuse_document(bytes)?;
    let usual = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    match unicode_of(bytes).unwrap_or(usual).decode(bytes) {
        (_, _, true) => Err(EncodingError::Damaged),
        (text, ..) if text.contains('\0') => Err(EncodingError::Binary),
        (text, ..) => Ok(text.into()),
    }
}

/// Guesses the encoding of some bytes, and decodes them with `decoder`. `language`, such as `cs-CZ`, settles a tie.
///
/// # Errors
/// When the bytes are not text in any encoding.
pub fn decode_any(
    bytes: &[u8],
    language: &str,
    decoder: &dyn Fn(&[u8], Encoding) -> String,
) -> Result<(Encoding, String), EncodingError> {
    refuse_document(bytes)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let country = language.rsplit('-').next().unwrap_or_default().to_ascii_lowercase();
    let country = country.bytes().all(|byte| byte.is_ascii_lowercase()).then_some(country.as_bytes());
    let guess = unicode_of(bytes).unwrap_or_else(|| detector.guess(country, Utf8Detection::Allow));
    let encoding = Encoding::labelled(guess.name()).unwrap_or(Encoding::Windows1252);
    let text = decoder(bytes, encoding);
    let controls = text.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
    if controls > 1 + text.len() / 50 { Err(EncodingError::Binary) } else { Ok((encoding, text)) }
}

/// Checks a whole backup, and finds the rounds that `existing` lacks.
///
/// # Errors
/// When any part of the file is unusable, so that none of it is applied.
pub fn merge(file: &[u8], existing: &[Record]) -> Result<Merge, ImportError> {
    if file.len() > backup::MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    backup::merge(&decode(file)?, existing)
}

/// Both functions were released with UTF-16 that has no mark. The zero half of a space or a letter gives that away.
fn unicode_of(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |half: usize| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    match encoding_rs::Encoding::for_bom(bytes) {
        Some((marked, _)) => Some(marked),
        None if matches!(bytes, [1..=0xff, 0, ..]) || zeros(1) > 4 * zeros(0) + 1 => Some(UTF_16LE),
        None if matches!(bytes, [0, 1..=0xff, ..]) || zeros(0) > 4 * zeros(1) + 1 => Some(UTF_16BE),
        None => None,
    }
}

fn refuse_document(bytes: &[u8]) -> Result<(), EncodingError> {
    let signatures: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];
    if signatures.iter().any(|signature| bytes.starts_with(signature)) { Err(EncodingError::Document) } else { Ok(()) }
}

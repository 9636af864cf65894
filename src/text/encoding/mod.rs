//! Turns a file's bytes into text, whichever way an editor or spreadsheet saved it.

mod guess;

pub use guess::Encoding;

/// Why a file is not text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum EncodingError {
    #[error("This is a workbook, document or archive, not plain text. Save it as CSV or text first.")]
    Document,
    #[error("This file is not plain text.")]
    Binary,
    #[error("This file's Unicode text is damaged or cut short.")]
    Damaged,
}

/// What Windows-1252 has at 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Decodes UTF-8, UTF-16 or Windows-1252, and drops a byte order mark.
///
/// # Errors
/// When the bytes are not text.
pub fn decode(bytes: &[u8]) -> Result<String, EncodingError> {
    refuse_document(bytes)?;
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => str::from_utf8(rest).map_err(|_| EncodingError::Damaged)?.into(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // Without a mark, the zero half of a Latin first character gives UTF-16 away.
        [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows_1252).collect(), String::from),
    };
    if text.contains('\0') { Err(EncodingError::Binary) } else { Ok(text) }
}

/// Guesses the encoding of some bytes, and decodes them. `decoder` is one such as a browser has, which puts `�` for
/// what it cannot read. `language`, such as `cs-CZ`, is the user's, and settles a tie.
///
/// # Errors
/// When the bytes are not text in any encoding.
pub fn decode_any(
    bytes: &[u8],
    language: &str,
    decoder: &dyn Fn(&[u8], Encoding) -> String,
) -> Result<(Encoding, String), EncodingError> {
    refuse_document(bytes)?;
    let encoding = guess::encoding(bytes, language, decoder);
    let text = decoder(bytes, encoding);
    // Some exports pad their text with a stray NUL or two.
    let controls = text.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
    if controls > 1 + text.len() / 50 { Err(EncodingError::Binary) } else { Ok((encoding, text)) }
}

fn refuse_document(bytes: &[u8]) -> Result<(), EncodingError> {
    let signatures: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"];
    if signatures.iter().any(|signature| bytes.starts_with(signature)) { Err(EncodingError::Document) } else { Ok(()) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, EncodingError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(EncodingError::Damaged) };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<_, _>>().or(Err(EncodingError::Damaged))
}

fn windows_1252(&byte: &u8) -> char {
    match byte {
        0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    }
}

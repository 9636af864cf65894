//! Guesses the encoding of a text file, and decodes it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use text::file::{Contents, OpenError};

pub fn decode(bytes: &[u8]) -> Result<Contents, OpenError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    // Some exports pad their text with a stray NUL or two.
    let controls = text.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    if controls > 1 + text.len() / 50 {
        return Err(OpenError::NotText);
    }
    Ok(Contents::Text { encoding: encoding.name().into(), text: text.into() })
}

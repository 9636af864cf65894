//! Turns a file's bytes into text, and texts into a zip. The libraries for that are large and can be slow, so the page
//! runs them in a web worker, which is `main.rs`.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod appearance;
mod archive;
mod decoding;
mod document;
mod package;
mod table;
mod workbook;

pub use archive::zip;
use text::file::{Contents, OpenError, Sheet, Unread};

use crate::package::Package;

/// Reads a workbook (.xlsx, .xls or .ods), a Word document (.docx), or text in any encoding. The bytes say which it is.
///
/// ```
/// use text::file::Contents;
/// let Ok(Contents::Text { text, .. }) = opener::open(b"caf\xe9 au lait") else { panic!() };
/// assert_eq!(text, "café au lait");
/// ```
pub fn open(bytes: &[u8]) -> Result<Contents, OpenError> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => {
            let mut package = Package::open(bytes)?;
            Ok(Contents::Workbook(match package.text("word/document.xml") {
                Some(xml) => vec![Sheet { name: String::new(), text: document::text(&xml)?, note: None }],
                None => workbook::sheets(bytes, Some(package))?,
            }))
        }
        // This is how an .xls file starts, and a .doc, and an .xlsx that has a password.
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::sheets(bytes, None).map(Contents::Workbook).map_err(|error| {
            let part: Vec<u8> = "WordDocument".encode_utf16().flat_map(u16::to_le_bytes).collect();
            if bytes.windows(part.len()).any(|name| name == part) {
                OpenError::Unread(Unread::OtherDocument)
            } else {
                error
            }
        }),
        _ if bytes.starts_with(b"%PDF-") => Err(OpenError::Unread(Unread::Pdf)),
        _ if bytes.starts_with(b"{\\rtf") => Err(OpenError::Unread(Unread::OtherDocument)),
        _ => decoding::decode(bytes),
    }
}

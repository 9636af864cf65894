//! Turns a file's bytes into text, and texts into a zip. The libraries for that are large and can be slow, so the page
//! runs them in a web worker, which is `main.rs`.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod archive;
mod decoding;
mod table;
mod workbook;

pub use archive::zip;
use text::file::{Contents, OpenError};

/// Reads a workbook (.xlsx, .xls or .ods), or text in any encoding. The bytes say which it is.
///
/// ```
/// use text::file::Contents;
/// let Ok(Contents::Text { text, .. }) = opener::open(b"caf\xe9 au lait") else { panic!() };
/// assert_eq!(text, "café au lait");
/// ```
pub fn open(bytes: &[u8]) -> Result<Contents, OpenError> {
    if workbook::is_workbook(bytes) { workbook::sheets(bytes).map(Contents::Workbook) } else { decoding::decode(bytes) }
}

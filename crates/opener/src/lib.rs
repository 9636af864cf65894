//! Turns a file's bytes into text, and texts into a zip. The libraries are large and can be slow, so they run in a web
//! worker.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod archive;
mod decoding;
mod table;
mod workbook;

use text::file::{Contents, Refusal};

/// The most that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;

/// # Errors
/// When the bytes are neither text nor a workbook that can be read.
pub fn open(bytes: &[u8]) -> Result<Contents, Refusal> {
    if workbook::is_packed(bytes) { workbook::sheets(bytes).map(Contents::Workbook) } else { decoding::decode(bytes) }
}

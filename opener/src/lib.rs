//! Turns a file's bytes into text, and texts into a zip. The libraries are large and can be slow, so they run in a web
//! worker.

#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod archive;
#[cfg(feature = "worker")]
mod table;
#[cfg(feature = "worker")]
mod text;
#[cfg(feature = "worker")]
mod workbook;

use serde::{Deserialize, Serialize};

/// The most that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    /// The encoding is named as in the web's Encoding Standard.
    Text { encoding: String, text: String },
    /// It has at least one sheet. Those that are hidden or empty are left out.
    Workbook(Vec<Sheet>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// A line for each row, with tabs between its cells.
    pub text: String,
}

/// Each follows the file's name in a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("is not plain text or a workbook. Save it as text or CSV first.")]
    NotText,
    #[error("is locked. Save a copy that has no password.")]
    Locked,
    #[error("is damaged, or is not a workbook. Save it again as .xlsx, .ods or CSV.")]
    Damaged,
    #[error("unpacks to more than the limit of 64 MiB.")]
    TooLarge,
    #[error("has nothing in its sheets.")]
    Empty,
}

/// # Errors
/// When the bytes are neither text nor a workbook that can be read.
#[cfg(feature = "worker")]
pub fn open(bytes: &[u8]) -> Result<Contents, Refusal> {
    if workbook::is_packed(bytes) { workbook::sheets(bytes).map(Contents::Workbook) } else { text::decode(bytes) }
}

//! What the worker finds in a file that a user has opened.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    /// `encoding` is a name from the web's Encoding Standard, such as "windows-1252".
    Text { encoding: String, text: String },
    /// At least one sheet. Hidden and empty sheets are left out.
    Workbook(Vec<Sheet>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// A line for each row, with tabs between its cells.
    pub text: String,
}

/// Why a file cannot be opened. The caller puts the file's name before the message: “term.xlsx” is locked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum OpenError {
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

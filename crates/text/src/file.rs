//! What the worker finds in a file that a user has opened.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    /// `encoding` is a name from the web's Encoding Standard, such as "windows-1252".
    Text { encoding: String, text: String },
    /// At least one sheet. Hidden and empty sheets are left out. A Word document is one sheet.
    Workbook(Vec<Sheet>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// A line for each row, with tabs between its cells.
    pub text: String,
    /// A sentence on how it may differ from what a spreadsheet shows.
    #[serde(default)]
    pub note: Option<String>,
}

/// Why a file cannot be opened. The caller puts the file's name before the message: “term.xlsx” is locked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum OpenError {
    #[error("is not plain text, a workbook or a Word document. Save it as text or CSV first.")]
    NotText,
    #[error("is {0}")]
    Unread(Unread),
    #[error("is locked. Save a copy that has no password.")]
    Locked,
    #[error("is damaged, or is not a workbook. Save it again as .xlsx, .ods or CSV.")]
    Damaged,
    #[error("unpacks to more than the limit of 64 MiB.")]
    TooLarge,
    #[error("has no text in it.")]
    Empty,
}

/// A sound file of a kind that Chalkbox does not read, and how to get the words out of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unread {
    #[error("a PDF. Open it, copy the words, and paste them here.")]
    Pdf,
    #[error("an Anki package. In Anki, choose Export and then “Notes in Plain Text”, and open that file.")]
    Anki,
    #[error("a set of slides. Copy the words from it, and paste them here.")]
    Slides,
    #[error("a Pages or Numbers file. Export it for Word or Excel, and open that.")]
    Apple,
    #[error("a document in another format than Word’s .docx. Save it as .docx, or paste its words here.")]
    OtherDocument,
    #[error("a zip. Unzip it, and open the file that has the words.")]
    Zip,
}

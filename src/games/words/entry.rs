//! One item of a list.

use serde::{Deserialize, Serialize};

use super::Word;

/// The most that a list may have.
pub const MAX_ENTRIES: usize = 10_000;

/// A word and its hint, which may be empty.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub word: Word,
    pub hint: String,
}

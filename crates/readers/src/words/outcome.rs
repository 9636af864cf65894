//! The result of reading a list: its entries, the lines left out, and the grid that they came from.

use games::words::{Entry, MAX_ENTRIES, WordError};
use text::grouped;

use super::choices::{Choices, Role, Separator, Split};

/// What is wrong with a list as a whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("This list is larger than the limit of 1 MiB.")]
    TooLarge,
    #[error("This list has more than the limit of {} entries.", grouped(MAX_ENTRIES))]
    TooMany,
    #[error("The XML is damaged or cut short at line {}. Only the entries before that were read.", grouped(*.0))]
    DamagedXml(usize),
}

/// Why one line gave no entry.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("It is a heading or a note, not one of the words.")]
    Heading,
    #[error("You left it out.")]
    LeftOut,
    #[error("It repeats the word of line {0}.")]
    Repeat(usize),
    #[error("It opens a quotation mark that is never closed.")]
    OpenQuote,
    #[error("It has a hint but no word.")]
    NoWord,
    #[error(transparent)]
    NotAWord(WordError),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skipped {
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

/// A list as it was understood.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// Whether some word ends in a tag, as "chat (m)" does.
    pub(super) has_tags: bool,
}

/// A [`Reading`], with all that the editor shows about how it was made.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    pub reading: Reading,
    pub problem: Option<ListError>,
    /// The choices that apply to the text, as they were made or guessed.
    pub choices: Choices,
    /// Each column's name, or else its first cell.
    pub columns: Vec<String>,
    pub top_rows: Vec<ShownRow>,
    pub row_count: usize,
    /// Whether several columns of words have different names, as "Week 1" and "Week 2" do.
    pub has_own_names: bool,
    /// Whether the signs disagreed about how the lines are laid out.
    pub(super) is_doubtful: bool,
    /// The number and the text of each line that was added to the hint above it.
    pub joined: Vec<(usize, String)>,
    /// The ways to make several lists of the text, each with its caption.
    pub splits: Vec<(Split, String)>,
}

/// A row of the grid that the user corrects.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ShownRow {
    /// What [`Choice::Row`](super::Choice::Row) knows it by.
    pub key: String,
    pub cells: Vec<String>,
    pub is_left_out: bool,
}

impl Outcome {
    /// Whether it is nothing, or mostly sentences with no hints, as a "Read me" sheet is.
    pub fn is_notes(&self) -> bool {
        let is_sentence = |row: &&ShownRow| row.cells.join(" ").split_whitespace().nth(2).is_some();
        let has_table = self.choices.separator == Some(Separator::Tab)
            || 2 * self.reading.entries.iter().filter(|entry| !entry.hint.is_empty()).count() > self.row_count;
        self.reading.entries.is_empty()
            || (!has_table && 2 * self.top_rows.iter().filter(is_sentence).count() > self.top_rows.len())
    }

    /// Whether it is more than a word to a line.
    pub fn needs_grid(&self) -> bool {
        self.columns.len() > 1 || self.top_rows.iter().any(|row| row.is_left_out) || !self.reading.skipped.is_empty()
    }

    /// Whether the separator or the like may be wrong, as when many lines give no word.
    pub fn looks_wrong(&self) -> bool {
        let unread = self
            .reading
            .skipped
            .iter()
            .filter(|skipped| matches!(skipped.reason, Reason::NotAWord(_) | Reason::OpenQuote));
        self.is_doubtful || self.problem == Some(ListError::TooMany) || 3 * unread.count() > self.reading.entries.len()
    }

    /// The roles once a column has been given `role`. With one column of words there is one of hints, so the old hints
    /// give way, and the two change places if it is the words that become hints.
    pub fn with_role(&self, column: usize, role: Role) -> Vec<Role> {
        let mut roles = self.choices.roles.clone();
        if role == Role::Hints && roles.iter().filter(|&&role| role == Role::Words).count() == 1 {
            let was = if roles.get(column) == Some(&Role::Words) { Role::Words } else { Role::LeftOut };
            roles.iter_mut().filter(|role| **role == Role::Hints).for_each(|role| *role = was);
        }
        if let Some(own) = roles.get_mut(column) {
            *own = role;
        }
        roles
    }
}

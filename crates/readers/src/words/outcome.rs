//! The result of reading a list: its entries, the lines left out, and questions for the user.

use games::words::{Entry, MAX_ENTRIES, WordError};
use text::{grouped, isolated, quoted};

use super::choices::{Choice, Choices, Split, WordColumn};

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
    /// Whether some row had cells beyond its word and hint.
    pub has_unused_columns: bool,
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
    pub doubts: Vec<Doubt>,
    /// The number and the text of each line that was added to the hint above it.
    pub joined: Vec<(usize, String)>,
    /// The ways to make several lists of the text, each with its caption.
    pub splits: Vec<(Split, String)>,
}

/// A guess that could be wrong, so the user is asked about it. Each variant holds the line in question.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    Heading(String),
    LooseLine(String),
    RunOfWords(String),
}

impl Doubt {
    pub fn question(&self) -> String {
        match self {
            Self::Heading(row) => format!("Is {} a heading?", isolated(&quoted(row))),
            Self::LooseLine(line) => format!("Is {} part of the hint above it?", quoted(line)),
            Self::RunOfWords(row) => format!("Is each word of {} one to play?", isolated(&quoted(row))),
        }
    }

    pub fn answer(&self, is_yes: bool) -> Choice {
        match self {
            Self::Heading(_) => Choice::Heading(is_yes),
            Self::LooseLine(_) => Choice::ContinuesHints(is_yes),
            Self::RunOfWords(_) => Choice::Word(if is_yes { WordColumn::Every } else { WordColumn::At(0) }),
        }
    }
}

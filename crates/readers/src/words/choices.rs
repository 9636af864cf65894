//! What a user can say about how a list is laid out.

use serde::{Deserialize, Serialize};

/// What stands between a word and its hint.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    None,
    Tab,
    Comma,
    Semicolon,
    Colon,
    /// Of any length, but not the hyphen of `well-known`.
    Dash,
    Equals,
    Bar,
    Space,
    NewLine,
    /// As in `chat (cat)`.
    Brackets,
    /// As in `1. cat   6. dog`.
    Numbers,
    /// Whichever mark comes first on each line.
    Mixed,
    Other(String),
}

impl Separator {
    /// Those that are one character, as a spreadsheet or Anki writes them.
    const PLAIN: [(Self, &str); 8] = [
        (Self::Tab, "\t"),
        (Self::Comma, ","),
        (Self::Semicolon, ";"),
        (Self::Colon, ":"),
        (Self::Equals, "="),
        (Self::Bar, "|"),
        (Self::Space, " "),
        (Self::NewLine, "\n"),
    ];

    pub(super) fn of_mark(mark: &str) -> Self {
        let is_dash = mark.chars().all(|c| "-–— ".contains(c));
        let plain = Self::PLAIN.into_iter().find(|known| known.1 == mark).map(|known| known.0);
        plain.unwrap_or_else(|| if is_dash { Self::Dash } else { Self::Other(mark.into()) })
    }

    /// Its text, if that is always the same.
    pub(super) fn mark(&self) -> Option<String> {
        self.written().map(unescaped)
    }

    /// Its text as it was typed.
    pub(super) fn written(&self) -> Option<&str> {
        match self {
            Self::Other(mark) => Some(mark.as_str()).filter(|mark| !mark.is_empty()),
            _ => Self::PLAIN.iter().find(|known| known.0 == *self).map(|known| known.1),
        }
    }
}

/// What stands between one entry and the next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryEnd {
    NewLine,
    EmptyLine,
    Semicolon,
    Other(String),
}

impl EntryEnd {
    pub(super) fn mark(&self) -> String {
        unescaped(match self {
            Self::EmptyLine => "\n\n",
            Self::Semicolon => ";",
            Self::Other(mark) if !mark.is_empty() => mark,
            Self::NewLine | Self::Other(_) => "\n",
        })
    }
}

/// A mark as Quizlet lets it be typed.
fn unescaped(mark: &str) -> String {
    mark.replace("\\n", "\n").replace("\\t", "\t")
}

/// Columns count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordColumn {
    At(usize),
    /// Each cell is a word of its own.
    Every,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HintColumn {
    At(usize),
    None,
}

/// Going into the reader, `None` leaves a choice to be guessed. Coming out, it means that the choice does not apply.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub entry_end: Option<EntryEnd>,
    /// Whether a line with no separator goes on with the hint above it.
    pub continues_hints: Option<bool>,
    /// Whether the first row is a heading.
    pub heading: Option<bool>,
    pub word: Option<WordColumn>,
    pub hint: Option<HintColumn>,
}

/// One change to the [`Choices`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Choice {
    Separator(Separator),
    EntryEnd(EntryEnd),
    ContinuesHints(bool),
    Heading(bool),
    Word(WordColumn),
    Hint(HintColumn),
}

impl Choices {
    /// Makes a choice, and leaves any that it overturns to be guessed again.
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Separator(separator) => {
                self.separator = Some(separator);
                self.word = None;
                self.hint = None;
            }
            Choice::EntryEnd(end) => self.entry_end = Some(end),
            Choice::ContinuesHints(continues) => self.continues_hints = Some(continues),
            Choice::Heading(is_heading) => self.heading = Some(is_heading),
            Choice::Word(word) => {
                self.word = Some(word);
                self.hint = self.hint.filter(|&hint| !clash(word, hint));
            }
            Choice::Hint(hint) => {
                self.hint = Some(hint);
                self.word = self.word.filter(|&word| !clash(word, hint));
            }
        }
    }
}

fn clash(word: WordColumn, hint: HintColumn) -> bool {
    matches!((word, hint), (WordColumn::At(word), HintColumn::At(hint)) if word == hint)
}

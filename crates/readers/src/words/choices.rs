//! What a user can say about how a list is laid out.

use std::collections::BTreeMap;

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
    /// A dash of any length, but not the hyphen of `well-known`.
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
    /// The separators that are always the same single character.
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
        let plain = Self::PLAIN.into_iter().find_map(|(separator, text)| (text == mark).then_some(separator));
        plain.unwrap_or_else(|| if is_dash { Self::Dash } else { Self::Other(mark.into()) })
    }

    /// The text to search for. Returns `None` for a separator that varies from line to line, such as a dash.
    pub(super) fn mark(&self) -> Option<String> {
        self.written().map(unescaped)
    }

    /// Like [`Self::mark`], but a typed `\n` or `\t` stays as two characters.
    pub(super) fn written(&self) -> Option<&str> {
        match self {
            Self::Other(mark) => Some(mark.as_str()).filter(|mark| !mark.is_empty()),
            _ => Self::PLAIN.iter().find_map(|(separator, text)| (separator == self).then_some(*text)),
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

/// Turns a typed `\n` or `\t` into a line end or a tab, as Quizlet does.
fn unescaped(mark: &str) -> String {
    mark.replace("\\n", "\n").replace("\\t", "\t")
}

/// Which column holds the words. Columns count from 0.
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

/// What a column of the grid is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Words,
    Hints,
    LeftOut,
}

/// How a list is laid out. Pass `None` to have a choice guessed. In an outcome, `None` means that it does not apply.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub entry_end: Option<EntryEnd>,
    /// Whether a line with no separator continues the hint above it.
    pub continues_hints: Option<bool>,
    /// Whether the first row is a heading.
    pub heading: Option<bool>,
    pub word: Option<WordColumn>,
    pub hint: Option<HintColumn>,
    /// These overrule `word` and `hint`, if there is one for each column.
    #[serde(default)]
    pub roles: Vec<Role>,
    /// Whether each of some rows is used, by the row's key.
    #[serde(default)]
    pub rows: BTreeMap<String, bool>,
    /// Whether the tag at the end of "chat (m)" goes with the hint.
    pub moves_tags: Option<bool>,
}

/// A way to make several lists of one text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// One list for each value in a column, such as "Week".
    Value(usize),
    /// One list for each column.
    Column,
    /// One list under each title.
    Title,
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
    Roles(Vec<Role>),
    /// Uses the row that has this key, or leaves it out.
    Row(String, bool),
    MovesTags(bool),
}

impl Choices {
    /// Makes a choice, and forgets any that conflict with it. A new separator gives new columns, for example.
    pub fn choose(&mut self, choice: Choice) {
        if matches!(choice, Choice::Separator(_) | Choice::Word(_) | Choice::Hint(_)) {
            self.roles.clear();
        }
        match choice {
            Choice::Roles(roles) => self.roles = roles,
            Choice::Row(key, is_used) => _ = self.rows.insert(key, is_used),
            Choice::MovesTags(does) => self.moves_tags = Some(does),
            Choice::Separator(separator) => {
                self.separator = Some(separator);
                self.word = None;
                self.hint = None;
            }
            Choice::EntryEnd(end) => self.entry_end = Some(end),
            Choice::ContinuesHints(continues) => self.continues_hints = Some(continues),
            Choice::Heading(is_heading) => {
                self.heading = Some(is_heading);
                self.rows.retain(|key, _| !key.starts_with('#'));
            }
            Choice::Word(word) => {
                self.word = Some(word);
                self.hint = self.hint.filter(|&hint| !is_same_column(word, hint));
            }
            Choice::Hint(hint) => {
                self.hint = Some(hint);
                self.word = self.word.filter(|&word| !is_same_column(word, hint));
            }
        }
    }
}

fn is_same_column(word: WordColumn, hint: HintColumn) -> bool {
    matches!((word, hint), (WordColumn::At(word), HintColumn::At(hint)) if word == hint)
}

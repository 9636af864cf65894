//! A list as rows of cells, whichever form it came in.

use std::borrow::Cow;

use games::words::entry::MAX_ENTRIES;

use super::{
    choices::Choices,
    outcome::{Doubt, Problem, Reason},
};

/// Parsers stop here. Twice the limit on entries leaves room for headings and skipped lines.
pub const MAX_ROWS: usize = 2 * MAX_ENTRIES;
/// Guesses go by this many rows.
pub const SAMPLE_ROWS: usize = 200;
/// Later columns are not offered.
pub const MAX_COLUMNS: usize = 50;
/// A cell of more words than this is a sentence.
pub const LONGEST_PHRASE: usize = 4;

/// It counts no further than it takes to tell a sentence.
pub fn words_in(cell: &str) -> usize {
    cell.split_whitespace().take(LONGEST_PHRASE + 1).count()
}

#[derive(Default)]
pub struct Row<'a> {
    pub line: usize,
    /// The row's first line, as typed.
    pub text: &'a str,
    /// With any spaces around them.
    pub cells: Vec<Cow<'a, str>>,
    /// The mark between the cells, if a hint that was typed with it would have been cut up too.
    pub joiner: Option<&'static str>,
    /// Whether it began with a number or a bullet.
    pub is_marked: bool,
    /// Why it gives no entry, if that is known already.
    pub skipped: Option<Reason>,
}

impl<'a> Row<'a> {
    pub fn title(line: usize, text: &'a str) -> Self {
        Self { line, text, cells: vec![text.into()], skipped: Some(Reason::Heading), ..Self::default() }
    }

    /// What to call it. A row that a program wrote has no text of its own.
    pub fn shown(&self) -> &str {
        if self.text.is_empty() { self.filled().next().unwrap_or_default() } else { self.text }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn has_columns(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// How many cells it has up to its last filled one.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    /// The columns' names, if the form gives them apart from its rows.
    pub names: Vec<String>,
    pub heading_line: Option<usize>,
    /// The columns that the form says are neither words nor hints.
    pub reserved: Vec<usize>,
    /// Whether it is typed or pasted text, which says nothing of its own layout.
    pub is_free_form: bool,
    /// Those made so far.
    pub choices: Choices,
    pub doubts: Vec<Doubt>,
    /// The number and the text of each line that was added to the hint above it.
    pub joined: Vec<(usize, String)>,
    pub problem: Option<Problem>,
}

impl<'a> Sheet<'a> {
    /// The first of the rows that are not skipped.
    pub fn sample(&self) -> Vec<&Row<'a>> {
        self.rows.iter().filter(|row| row.skipped.is_none()).take(SAMPLE_ROWS).collect()
    }
}

/// Gives the line of each offset in a text. The offsets must not go backwards.
pub fn line_counter(text: &str) -> impl FnMut(usize) -> usize {
    let mut counted = 0;
    let mut line = 1;
    move |offset| {
        let passed = text.as_bytes().get(counted..offset).unwrap_or_default();
        counted += passed.len();
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        line
    }
}

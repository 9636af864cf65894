//! A list as rows of cells, whichever form it came in.

use std::{borrow::Cow, collections::BTreeMap};

use games::words::MAX_ENTRIES;

use super::outcome::{Outcome, Reason};

/// Parsers stop here. Twice the limit on entries leaves room for headings and skipped lines.
pub(super) const MAX_ROWS: usize = 2 * MAX_ENTRIES;
/// Guesses look at only this many rows, to stay quick on a long list.
pub(super) const SAMPLE_ROWS: usize = 200;
/// The user can choose words and hints from only this many columns.
pub(super) const MAX_COLUMNS: usize = 50;
/// A cell of more words than this is a sentence.
pub(super) const LONGEST_PHRASE: usize = 4;

/// Counts the words of a cell, but stops at one more than [`LONGEST_PHRASE`].
pub(super) fn words_in(cell: &str) -> usize {
    cell.split_whitespace().take(LONGEST_PHRASE + 1).count()
}

#[derive(Default)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// The row's first line, as typed.
    pub text: &'a str,
    /// The cells keep their spaces, which tell a typed `a, b` from an exported `a,b`.
    pub cells: Vec<Cow<'a, str>>,
    /// The separator, if a hint may contain it too. It joins `small, furry` together again in `cat, small, furry`.
    pub joiner: Option<&'static str>,
    /// Whether the line began with a bullet, or with a number such as `3.`.
    pub has_bullet: bool,
    pub has_quotes: bool,
    /// Why the row gives no entry, if that is known already.
    pub skipped: Option<Reason>,
}

impl<'a> Row<'a> {
    pub fn title(line: usize, text: Cow<'a, str>) -> Self {
        Self { line, cells: vec![text], skipped: Some(Reason::Heading), ..Self::default() }
    }

    /// The text that stands for the row on screen. A row from XML or code has no line of text, so its first cell does.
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

    /// The number of cells, without any empty ones at the end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }
}

#[derive(Default)]
pub(super) struct Grid<'a> {
    pub rows: Vec<Row<'a>>,
    /// The columns' names, from the heading or from the file's own header.
    pub names: Vec<String>,
    pub heading_line: Option<usize>,
    /// The columns that the file says are neither words nor hints, such as Anki's tags.
    pub reserved: Vec<usize>,
    /// Whether the layout had to be guessed. It is false for the `forms`, such as Anki's.
    pub is_plain_text: bool,
    /// Whether its form may have a heading all the same, as a sheet that only looks like Anki's may.
    pub may_have_heading: bool,
    /// What the steps so far have to tell the user, such as their guesses.
    pub outcome: Outcome,
}

impl<'a> Grid<'a> {
    /// A row at the top goes by its place, so that leaving out one sheet's title leaves out every sheet's. Any other
    /// goes by its text, which stays the same when lines are added above it.
    pub fn key_of(&self, index: usize) -> String {
        let is_at_top = self.rows[..index].iter().all(|row| row.skipped.is_some());
        if is_at_top { format!("#{index}") } else { self.rows[index].shown().into() }
    }

    pub fn leave_out(&mut self, chosen: &BTreeMap<String, bool>) {
        self.chosen_rows(chosen, false).for_each(|row| row.skipped = Some(Reason::LeftOut));
    }

    pub fn keep(&mut self, chosen: &BTreeMap<String, bool>) {
        self.chosen_rows(chosen, true).for_each(|row| row.skipped = None);
    }

    fn chosen_rows(&mut self, chosen: &BTreeMap<String, bool>, is_used: bool) -> impl Iterator<Item = &mut Row<'a>> {
        let rows = self.rows.iter_mut().enumerate().take_while(|_| !chosen.is_empty());
        rows.filter(move |(index, row)| chosen.get(&format!("#{index}")).or(chosen.get(row.shown())) == Some(&is_used))
            .map(|(_, row)| row)
    }

    /// The rows that guesses look at: the first [`SAMPLE_ROWS`] that are not skipped.
    pub fn sample(&self) -> Vec<&Row<'a>> {
        self.rows.iter().filter(|row| row.skipped.is_none()).take(SAMPLE_ROWS).collect()
    }
}

//! Settles the heading, and which columns are the words and the hints.

use std::collections::HashSet;

use super::{
    choices::{Choices, HintColumn, Separator, WordColumn},
    export::HEADINGS,
    markers::is_number,
    names::{self, Role},
    outcome::Reason,
    sheet::{Row, Sheet},
};
use crate::{
    rules::words::{MAX_LETTERS, MIN_LETTERS},
    text::{clipped, tidy},
};

/// Later columns are not offered.
const MAX_COLUMNS: usize = 50;
const CAPTION_CHARACTERS: usize = 20;
/// A cell of more words than this is a sentence.
const LONGEST_PHRASE: usize = 4;

pub(super) struct Layout {
    pub word: WordColumn,
    pub hint: Option<usize>,
    /// One for each column. Where a row has more cells, and a joiner, they are all its last column.
    pub captions: Vec<String>,
    /// Whether this is our own export, whose cells are guarded against formulas.
    pub is_guarded: bool,
}

impl Layout {
    pub fn settle(sheet: &mut Sheet, chosen: &Choices) -> Self {
        take_heading(sheet, chosen.heading);
        close_up_tabs(sheet);
        let table = Table { rows: sheet.sample(), names: &sheet.names, reserved: &sheet.reserved };
        let is_run = sheet.is_free_form && table.is_run_of_words(sheet.choices.separator.as_ref());
        let width = if is_run { table.widest() } else { table.width() }.clamp(1, MAX_COLUMNS);

        let chosen_hint = chosen.hint.filter(|hint| !matches!(hint, HintColumn::At(column) if *column >= width));
        let chosen_word = chosen.word.filter(|word| !matches!(word, WordColumn::At(column) if *column >= width));
        let word = chosen_word.unwrap_or_else(|| match chosen_hint {
            _ if is_run => WordColumn::Every,
            Some(HintColumn::At(hint)) => WordColumn::At(table.word_column(width, Some(hint))),
            _ => WordColumn::At(table.word_column(width, None)),
        });
        let hint = match (word, chosen_hint) {
            (WordColumn::Every, _) | (_, Some(HintColumn::None)) => None,
            (_, Some(HintColumn::At(hint))) => Some(hint),
            (WordColumn::At(word), None) => table.hint_column(width, word),
        };
        let captions = (0..width).map(|column| table.caption(column)).collect();

        sheet.choices.word = (width > 1).then_some(word);
        sheet.choices.hint =
            (width > 1 && word != WordColumn::Every).then(|| hint.map_or(HintColumn::None, HintColumn::At));
        Self { word, hint, captions, is_guarded: sheet.names == HEADINGS }
    }
}

fn take_heading(sheet: &mut Sheet, chosen: Option<bool>) {
    let mut rows = sheet.rows.iter_mut().filter(|row| row.skipped.is_none() && sheet.is_free_form);
    let Some(first) = rows.next() else { return };
    let is_heading = chosen.unwrap_or_else(|| !first.is_marked && names::is_heading(first, rows.next().as_deref()));
    sheet.choices.heading = Some(is_heading);
    if is_heading {
        first.skipped = Some(Reason::Heading);
        sheet.names = (0..first.width().min(MAX_COLUMNS)).map(|column| first.cell(column).into()).collect();
    }
}

/// Tabs are also typed to line hints up, and then the rows have different numbers of them.
fn close_up_tabs(sheet: &mut Sheet) {
    let sample = sheet.sample();
    let is_typed = sheet.is_free_form && sheet.names.is_empty();
    let has_gap = |row: &&Row| row.text.contains("\t\t");
    if is_typed
        && sample.iter().any(has_gap)
        && sample.iter().all(|row| row.filled().count() <= 2)
        && !is_regular(&sample)
    {
        for row in &mut sheet.rows {
            row.cells.retain(|cell| !cell.trim().is_empty());
        }
    }
}

/// Whether all the rows that have a separator have it equally often.
fn is_regular(rows: &[&Row]) -> bool {
    let mut counts = rows.iter().map(|row| row.cells.len()).filter(|&count| count > 1);
    counts.next().is_none_or(|first| counts.all(|count| count == first))
}

fn words_in(cell: &str) -> usize {
    cell.split_whitespace().take(LONGEST_PHRASE + 1).count()
}

/// Whether a cell could be a word in some alphabet.
fn is_word_like(cell: &str) -> bool {
    let (cell, _) = cell.split_once(" (").unwrap_or((cell, ""));
    (MIN_LETTERS..=MAX_LETTERS).contains(&cell.chars().filter(|c| c.is_alphabetic()).count())
        && !cell.contains(char::is_numeric)
        && words_in(cell) <= LONGEST_PHRASE
}

/// What the guesses go by.
struct Table<'s> {
    rows: Vec<&'s Row<'s>>,
    names: &'s [String],
    reserved: &'s [usize],
}

impl Table<'_> {
    fn widest(&self) -> usize {
        self.rows.iter().map(|row| row.width()).max().unwrap_or(0).max(self.names.len())
    }

    /// A typed hint keeps its commas, so such a list ends at the column after its words.
    fn width(&self) -> usize {
        let is_phrase = |row: &&Row| {
            row.cells.len() > 2 && row.cells[2].starts_with(' ') && row.filled().skip(1).any(|cell| words_in(cell) > 1)
        };
        if self.rows.iter().all(|row| row.joiner.is_none()) {
            self.widest()
        } else if self.names.len() > 1 {
            self.names.len()
        } else if is_regular(&self.rows) && !self.rows.iter().any(is_phrase) && self.rows[0].joiner != Some(" ") {
            self.widest()
        } else {
            self.widest().min((0..MAX_COLUMNS).find(|&column| self.has_text(column)).unwrap_or(0) + 2)
        }
    }

    /// Such as `cat, dog, ice cream, bird` on a line of its own.
    fn is_run_of_words(&self, separator: Option<&Separator>) -> bool {
        let is_words = |row: &Row| row.filled().all(|cell| is_word_like(cell) && words_in(cell) <= 2);
        let has_three = |row: &Row| row.filled().filter(|cell| words_in(cell) == 1).nth(2).is_some();
        let wide: Vec<&Row> = self.rows.iter().copied().filter(|row| row.has_columns()).collect();
        match (separator, &wide[..]) {
            (Some(Separator::Numbers), _) => true,
            _ if self.names.len() > 1 => false,
            (Some(Separator::Space), [only]) => has_three(only),
            (Some(Separator::Space), rows) => {
                rows.iter().all(|row| is_words(row)) && rows.iter().any(|row| has_three(row))
            }
            (_, [only]) => is_words(only) && has_three(only),
            _ => false,
        }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn role(&self, column: usize) -> Option<Role> {
        if self.reserved.contains(&column) { Some(Role::Other) } else { names::role(self.names.get(column)?) }
    }

    fn has_text(&self, column: usize) -> bool {
        self.cells(column).any(|cell| !is_number(cell))
    }

    /// Whether at least half of the rows have a word of their own here. A topic is the same in many.
    fn has_words(&self, column: usize) -> bool {
        let words: HashSet<&str> = self.cells(column).filter(|cell| is_word_like(cell)).collect();
        2 * words.len() > self.rows.len()
    }

    fn word_column(&self, width: usize, hint: Option<usize>) -> usize {
        let rank = |&column: &usize| match self.role(column) {
            _ if Some(column) == hint || self.reserved.contains(&column) => 7,
            Some(Role::Word) => 0,
            Some(Role::Side) => 1,
            Some(Role::Question) if self.cells(column).all(|cell| words_in(cell) <= 2) => 1,
            Some(Role::Answer) => 2,
            None if self.has_words(column) => 3,
            Some(Role::Other) if self.has_words(column) => 4,
            _ if self.has_text(column) => 5,
            _ => 6,
        };
        (0..width).min_by_key(rank).unwrap_or(0)
    }

    /// The best-named column, or else the next one that most rows fill with text.
    fn hint_column(&self, width: usize, word: usize) -> Option<usize> {
        let is_fit = |&column: &usize| {
            self.role(column) != Some(Role::Other)
                && (self.has_text(column)
                    || (column > word && (self.cells(column).next().is_some() || self.role(column).is_some())))
        };
        let rank = |&column: &usize| {
            let is_sparse = 2 * self.cells(column).count() < self.rows.len();
            (self.role(column).unwrap_or(Role::Question), !self.has_text(column), is_sparse)
        };
        (word + 1..width).chain((0..word).rev()).filter(is_fit).min_by_key(rank)
    }

    fn caption(&self, column: usize) -> String {
        let name = self.names.get(column).map(String::as_str).filter(|name| !name.is_empty());
        tidy(&clipped(name.or_else(|| self.cells(column).next()).unwrap_or_default(), CAPTION_CHARACTERS))
    }
}

//! Settles which columns are the words and the hints.

use std::collections::HashSet;

use games::words::{MAX_LETTERS, MIN_LETTERS, letter::is_syllable};
use text::{clipped, tidy};

use super::{
    choices::{Choices, HintColumn, Separator, WordColumn},
    export::HEADINGS,
    marks::is_number,
    names::{self, Role},
    outcome::Doubt,
    sheet::{LONGEST_PHRASE, MAX_COLUMNS, Row, Sheet, words_in},
};

const CAPTION_CHARACTERS: usize = 20;

pub(super) struct Layout {
    pub word: WordColumn,
    pub hint: Option<usize>,
    /// One for each column. Where a row has more cells, and a joiner, they are all its last column.
    pub captions: Vec<String>,
    /// The columns that the form says are neither words nor hints.
    pub reserved: Vec<usize>,
    /// Whether this is our own export, whose cells are guarded against formulas.
    pub is_guarded: bool,
}

impl Layout {
    pub fn settle(sheet: &mut Sheet, chosen: &Choices) -> Self {
        close_up_tabs(sheet);
        let is_labelled = sheet.rows.windows(2).any(|pair| pair[0].skipped.is_some() && pair[0].line == pair[1].line);
        let table = Table { rows: sheet.sample(), names: &sheet.names, reserved: &sheet.reserved, is_labelled };
        let is_run = sheet.is_free_form && table.is_run_of_words(sheet.choices.separator.as_ref());
        let could_be_run = table.spaced_run().filter(|_| sheet.is_free_form && !is_run && chosen.word.is_none());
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

        sheet.doubts.extend(could_be_run.map(Doubt::RunOfWords));
        sheet.choices.word = (width > 1).then_some(word);
        sheet.choices.hint =
            (width > 1 && word != WordColumn::Every).then(|| hint.map_or(HintColumn::None, HintColumn::At));
        Self { word, hint, captions, reserved: sheet.reserved.clone(), is_guarded: sheet.names == HEADINGS }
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

/// Whether a cell could be a word in some alphabet.
fn is_word_like(cell: &str) -> bool {
    let (cell, _) = cell.split_once(" (").unwrap_or((cell, ""));
    let fewest = if cell.starts_with(is_syllable) { 1 } else { MIN_LETTERS };
    (fewest..=MAX_LETTERS).contains(&cell.chars().filter(|c| c.is_alphabetic()).count())
        && !cell.contains(char::is_numeric)
        && words_in(cell) <= LONGEST_PHRASE
}

fn is_words(row: &Row) -> bool {
    row.filled().all(|cell| is_word_like(cell) && words_in(cell) <= 2)
}

fn has_three_words(row: &Row) -> bool {
    row.filled().filter(|cell| words_in(cell) == 1).nth(2).is_some()
}

/// What the guesses go by.
struct Table<'s> {
    rows: Vec<&'s Row<'s>>,
    names: &'s [String],
    reserved: &'s [usize],
    /// Whether a row shares its line with a title, as in "Week 3: cat, dog, bird".
    is_labelled: bool,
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

    /// The first row of three words, if every row is only words with a space after each comma.
    fn spaced_run(&self) -> Option<String> {
        let is_spaced = |row: &Row| row.cells.iter().skip(1).all(|cell| cell.is_empty() || cell.starts_with(' '));
        if self.names.len() > 1 || !self.rows.iter().all(|row| is_words(row) && is_spaced(row)) {
            return None;
        }
        self.rows.iter().find(|row| has_three_words(row)).map(|row| tidy(row.text))
    }

    /// Such as `cat, dog, ice cream, bird` on a line of its own, or on lines that each end in a comma.
    fn is_run_of_words(&self, separator: Option<&Separator>) -> bool {
        let wide: Vec<&Row> = self.rows.iter().copied().filter(|row| row.has_columns()).collect();
        match (separator, &wide[..]) {
            (Some(Separator::Numbers), _) => true,
            _ if self.names.len() > 1 => false,
            (Some(Separator::Space), [only]) => has_three_words(only),
            (Some(Separator::Space), rows) => {
                rows.iter().all(|row| is_words(row)) && rows.iter().any(|row| has_three_words(row))
            }
            (_, [only]) => is_words(only) && has_three_words(only),
            _ if self.is_labelled => self.spaced_run().is_some(),
            (_, [above @ .., _]) => {
                above.iter().all(|row| row.width() < row.cells.len()) && self.spaced_run().is_some()
            }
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

//! Guesses which columns are the words and the hints.

use games::words::{MAX_LETTERS, MIN_LETTERS, is_syllable};
use itertools::Itertools;
use text::{clipped, tidy};

use super::{
    choices::{Choices, HintColumn, Separator, WordColumn},
    csv::HEADINGS,
    grid::{Grid, LONGEST_PHRASE, MAX_COLUMNS, Row, words_in},
    marks::is_number,
    names::{self, Role},
    outcome::Doubt,
};

const CAPTION_CHARACTERS: usize = 20;

/// What each column of a grid is for.
pub(super) struct Layout {
    pub word: WordColumn,
    pub hint: Option<usize>,
    /// Each column's name, or else its first cell.
    pub captions: Vec<String>,
    /// The columns that the file says are neither words nor hints, such as Anki's tags.
    pub reserved: Vec<usize>,
    /// Whether this is our own export, whose cells are guarded against formulas.
    pub is_own_export: bool,
}

impl Layout {
    pub fn guess(grid: &mut Grid, chosen: &Choices) -> Self {
        close_up_tabs(grid);
        let is_labelled = grid.rows.windows(2).any(|pair| pair[0].skipped.is_some() && pair[0].line == pair[1].line);
        let sample = Sample { rows: grid.sample(), names: &grid.names, reserved: &grid.reserved, is_labelled };
        let is_run = grid.is_plain_text && sample.is_run_of_words(grid.outcome.choices.separator.as_ref());
        let could_be_run = sample.spaced_run().filter(|_| grid.is_plain_text && !is_run && chosen.word.is_none());
        let width = if is_run { sample.widest() } else { sample.width() }.clamp(1, MAX_COLUMNS);

        let chosen_hint = chosen.hint.filter(|hint| !matches!(hint, HintColumn::At(column) if *column >= width));
        let chosen_word = chosen.word.filter(|word| !matches!(word, WordColumn::At(column) if *column >= width));
        let word = chosen_word.unwrap_or_else(|| match chosen_hint {
            _ if is_run => WordColumn::Every,
            Some(HintColumn::At(hint)) => WordColumn::At(sample.word_column(width, Some(hint))),
            _ => WordColumn::At(sample.word_column(width, None)),
        });
        let hint = match (word, chosen_hint) {
            (WordColumn::Every, _) | (_, Some(HintColumn::None)) => None,
            (_, Some(HintColumn::At(hint))) => Some(hint),
            (WordColumn::At(word), None) => sample.hint_column(width, word),
        };
        let captions = (0..width).map(|column| sample.caption(column)).collect();

        grid.outcome.doubts.extend(could_be_run.map(Doubt::RunOfWords));
        grid.outcome.choices.word = (width > 1).then_some(word);
        grid.outcome.choices.hint =
            (width > 1 && word != WordColumn::Every).then(|| hint.map_or(HintColumn::None, HintColumn::At));
        Self { word, hint, captions, reserved: grid.reserved.clone(), is_own_export: grid.names == HEADINGS }
    }
}

/// Removes the empty cells that come of typing several tabs to line hints up.
fn close_up_tabs(grid: &mut Grid) {
    let sample = grid.sample();
    let is_typed = grid.is_plain_text && grid.names.is_empty();
    let has_gap = |row: &&Row| row.text.contains("\t\t");
    if is_typed
        && sample.iter().any(has_gap)
        && sample.iter().all(|row| row.filled().count() <= 2)
        && !is_regular(&sample)
    {
        for row in &mut grid.rows {
            row.cells.retain(|cell| !cell.trim().is_empty());
        }
    }
}

/// Whether all the rows that have a separator have it equally often.
fn is_regular(rows: &[&Row]) -> bool {
    rows.iter().map(|row| row.cells.len()).filter(|&count| count > 1).all_equal()
}

/// Whether a cell could be a word in some alphabet.
fn is_word_like(cell: &str) -> bool {
    let (cell, _) = cell.split_once(" (").unwrap_or((cell, ""));
    let fewest = if cell.starts_with(is_syllable) { 1 } else { MIN_LETTERS };
    (fewest..=MAX_LETTERS).contains(&cell.chars().filter(|c| c.is_alphabetic()).count())
        && !cell.contains(char::is_numeric)
        && words_in(cell) <= LONGEST_PHRASE
}

fn is_all_words(row: &Row) -> bool {
    row.filled().all(|cell| is_word_like(cell) && words_in(cell) <= 2)
}

fn has_three_words(row: &Row) -> bool {
    row.filled().filter(|cell| words_in(cell) == 1).nth(2).is_some()
}

/// The top of a grid, from which its columns' roles are guessed.
struct Sample<'s> {
    rows: Vec<&'s Row<'s>>,
    names: &'s [String],
    reserved: &'s [usize],
    /// Whether a row shares its line with a title, as in "Week 3: cat, dog, bird".
    is_labelled: bool,
}

impl Sample<'_> {
    fn widest(&self) -> usize {
        self.rows.iter().map(|row| row.width()).max().unwrap_or(0).max(self.names.len())
    }

    /// The number of real columns. `cat, a pet, often furry` has two, as a typed hint keeps its commas.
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
        if self.names.len() > 1 || !self.rows.iter().all(|row| is_all_words(row) && is_spaced(row)) {
            return None;
        }
        self.rows.iter().find(|row| has_three_words(row)).map(|row| tidy(row.text))
    }

    /// Whether every cell is a word to play: `cat, dog, ice cream, bird` on one line, or on lines that end in commas.
    fn is_run_of_words(&self, separator: Option<&Separator>) -> bool {
        let wide: Vec<&Row> = self.rows.iter().copied().filter(|row| row.has_columns()).collect();
        match (separator, &wide[..]) {
            (Some(Separator::Numbers), _) => true,
            _ if self.names.len() > 1 => false,
            (Some(Separator::Space), [only]) => has_three_words(only),
            (Some(Separator::Space), rows) => {
                rows.iter().all(|row| is_all_words(row)) && rows.iter().any(|row| has_three_words(row))
            }
            (_, [only]) => is_all_words(only) && has_three_words(only),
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

    /// Whether most rows have a different word in this column. A column of topics fails, as it repeats itself.
    fn has_words(&self, column: usize) -> bool {
        2 * self.cells(column).filter(|cell| is_word_like(cell)).unique().count() > self.rows.len()
    }

    /// The column that is most likely to hold the words. The lowest rank wins.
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

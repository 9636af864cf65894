//! Gives each column of a grid its role. The user sees the roles and can change them, so a guess need only be a start.

use games::words::{MAX_LETTERS, MIN_LETTERS, is_syllable};
use itertools::Itertools;
use text::{case, clipped, tidy};

use super::{
    choices::{Choices, HintColumn, Role, Separator, WordColumn},
    csv::HEADINGS,
    grid::{Grid, LONGEST_PHRASE, MAX_COLUMNS, Row, words_in},
    marks::is_number,
    names::{self, Kind},
};

const CAPTION_CHARACTERS: usize = 20;

/// How a grid's cells become entries.
#[derive(Clone)]
pub(super) struct Layout {
    pub roles: Vec<Role>,
    /// Whether each cell of a row is a word, however many there are, as in `cat, dog, bird`.
    pub is_run: bool,
    /// Each column's name, or else its first cell.
    pub captions: Vec<String>,
    /// Whether this is our own export, whose cells are guarded against formulas.
    pub is_own_export: bool,
    pub moves_tags: bool,
}

impl Layout {
    pub fn guess(grid: &mut Grid, chosen: &Choices) -> Self {
        close_up_tabs(grid);
        let is_labelled = grid.rows.windows(2).any(|pair| pair[0].skipped.is_some() && pair[0].line == pair[1].line);
        let sample = Sample {
            rows: grid.sample(),
            names: &grid.names,
            reserved: &grid.reserved,
            is_labelled,
            is_plain_text: grid.is_plain_text,
        };
        let separator = grid.outcome.choices.separator.as_ref();
        let seems_a_run = grid.is_plain_text && sample.is_run_of_words(separator);
        let width = if seems_a_run { sample.widest() } else { sample.width() }.clamp(1, MAX_COLUMNS);

        let is_run = match chosen.word {
            _ if chosen.roles.len() == width => {
                sample.names.len() < 2 && chosen.roles.iter().all(|&role| role == Role::Words)
            }
            Some(word) => word == WordColumn::Every,
            None => seems_a_run,
        };
        let roles = match () {
            () if chosen.roles.len() == width => chosen.roles.clone(),
            () if is_run => (0..width)
                .map(|column| if grid.reserved.contains(&column) { Role::LeftOut } else { Role::Words })
                .collect(),
            () => sample.roles(width, chosen),
        };
        let is_typed =
            grid.is_plain_text && separator != Some(&Separator::Tab) && !sample.rows.iter().any(|row| row.has_quotes);
        let layout = Self {
            roles,
            is_run: is_run && width > 1,
            captions: (0..width).map(|column| sample.caption(column)).collect(),
            is_own_export: grid.names == HEADINGS,
            moves_tags: chosen.moves_tags.unwrap_or(is_typed),
        };
        grid.outcome.is_doubtful |= grid.is_plain_text && !is_run && chosen.word.is_none() && sample.is_spaced_run();
        layout
    }

    /// Each column of words, with the column of its hints: the next one before any more words, or else the nearest one
    /// before the first words.
    pub fn pairs(&self) -> Vec<(usize, Option<usize>)> {
        let is_hints = |column: &usize| self.roles[*column] == Role::Hints;
        let words = self.roles.iter().positions(|&role| role == Role::Words).collect_vec();
        let are_hints_first = words.first().is_some_and(|&first| (0..first).any(|column| is_hints(&column)));
        let pair = |(index, &word): (usize, &usize)| match are_hints_first {
            true => (word, (words[..index].last().map_or(0, |&earlier| earlier)..word).rfind(is_hints)),
            false => (word, (word..words.get(index + 1).copied().unwrap_or(self.roles.len())).find(is_hints)),
        };
        words.iter().enumerate().map(pair).collect()
    }

    /// Sets the choices of "Word column" and "Hint column" that agree with the roles.
    pub fn describe(&self, choices: &mut Choices) {
        let pairs = self.pairs();
        let Some(&(word, hint)) = pairs.first().filter(|_| self.roles.len() > 1) else { return };
        choices.word =
            Some(if pairs.len() == self.roles.len() || self.is_run { WordColumn::Every } else { WordColumn::At(word) });
        choices.hint = (choices.word != Some(WordColumn::Every)).then(|| hint.map_or(HintColumn::None, HintColumn::At));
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
fn is_playable(cell: &str) -> bool {
    let (cell, _) = cell.split_once(" (").unwrap_or((cell, ""));
    let fewest = if cell.starts_with(is_syllable) { 1 } else { MIN_LETTERS };
    (fewest..=MAX_LETTERS).contains(&cell.chars().filter(|c| c.is_alphabetic()).count())
        && !cell.contains(char::is_numeric)
}

fn is_all_words(row: &Row) -> bool {
    row.filled().all(|cell| is_playable(cell) && words_in(cell) <= 2)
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
    is_plain_text: bool,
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

    /// Whether every row is only words with a space after each comma, and some row has three.
    fn is_spaced_run(&self) -> bool {
        let is_spaced = |row: &Row| row.cells.iter().skip(1).all(|cell| cell.is_empty() || cell.starts_with(' '));
        self.names.len() < 2
            && self.rows.iter().all(|row| is_all_words(row) && is_spaced(row))
            && self.rows.iter().any(|row| has_three_words(row))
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
            _ if self.is_labelled => self.is_spaced_run(),
            (_, [above @ .., _]) => above.iter().all(|row| row.width() < row.cells.len()) && self.is_spaced_run(),
            _ => false,
        }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn kind(&self, column: usize) -> Option<Kind> {
        if self.reserved.contains(&column) { Some(Kind::Other) } else { names::kind(self.names.get(column)?) }
    }

    fn has_text(&self, column: usize) -> bool {
        self.cells(column).any(|cell| !is_number(cell))
    }

    /// A column of topics, languages or articles says the same few things over and over.
    fn repeats(&self, column: usize) -> bool {
        let count = self.cells(column).count();
        count > 1 && 2 * self.cells(column).unique().count() <= count
    }

    /// Whether most rows have something to play in this column, of up to `most_words`.
    fn has_words(&self, column: usize, most_words: usize) -> bool {
        2 * self.cells(column).filter(|cell| is_playable(cell) && words_in(cell) <= most_words).count()
            > self.rows.len()
    }

    /// A column of words and one of hints, and then any others that are like those.
    fn roles(&self, width: usize, chosen: &Choices) -> Vec<Role> {
        let chosen_word = if let Some(WordColumn::At(column)) = chosen.word {
            Some(column).filter(|&column| column < width)
        } else {
            None
        };
        let chosen_hint = if let Some(HintColumn::At(column)) = chosen.hint {
            Some(column).filter(|&column| column < width)
        } else {
            None
        };
        let word = chosen_word.unwrap_or_else(|| self.word_column(width, chosen_hint));
        let hint =
            chosen_hint.or_else(|| self.hint_column(width, word).filter(|_| chosen.hint != Some(HintColumn::None)));
        let is_like = |column: usize, model: usize| {
            column == model || (chosen_word.or(chosen_hint).is_none() && self.are_alike(column, model, width))
        };
        let role = |column: usize| match () {
            () if is_like(column, word) => Role::Words,
            () if hint.is_some_and(|hint| is_like(column, hint)) => Role::Hints,
            () => Role::LeftOut,
        };
        (0..width).map(role).collect()
    }

    /// Whether two columns have one name but for a number, or the same place in blocks that an empty column parts.
    fn are_alike(&self, one: usize, other: usize, width: usize) -> bool {
        let stem = |column: usize| {
            self.names.get(column).map(|name| case::lower(name.trim_end_matches(|c: char| !c.is_alphabetic())))
        };
        let block = (2..width).find(|&column| self.cells(column).next().is_none()).map(|gap| gap + 1);
        let is_in_same_place =
            block.is_some_and(|block| (width + 1).is_multiple_of(block) && one % block == other % block);
        self.is_plain_text
            && self.has_text(one)
            && (is_in_same_place || (stem(one) == stem(other) && stem(one).is_some_and(|stem| !stem.is_empty())))
    }

    /// The column that is named as the words, or else the first that has words. The lowest rank wins.
    fn word_column(&self, width: usize, hint: Option<usize>) -> usize {
        // Long phrases give way only to a column that plainly has words, as definitions do.
        let is_first =
            |column: usize| !(0..column).any(|earlier| self.has_words(earlier, usize::MAX) && !self.repeats(earlier));
        let rank = |&column: &usize| match self.kind(column) {
            _ if Some(column) == hint || self.reserved.contains(&column) => 6,
            Some(Kind::Word) => 0,
            _ if self.repeats(column) => 4,
            Some(Kind::Question) if self.cells(column).all(|cell| words_in(cell) <= 2) => 1,
            Some(Kind::Answer | Kind::Side) => 1,
            None if self.has_words(column, LONGEST_PHRASE) && (self.has_words(column, 2) || is_first(column)) => 1,
            None | Some(Kind::Other) if self.has_words(column, usize::MAX) => 2,
            _ if self.has_text(column) => 3,
            _ => 5,
        };
        (0..width).min_by_key(rank).unwrap_or(0)
    }

    /// The best-named column, or else the next one that most rows fill with text.
    fn hint_column(&self, width: usize, word: usize) -> Option<usize> {
        let is_fit = |&column: &usize| match self.kind(column) {
            Some(Kind::Other) => false,
            Some(Kind::Hint) => true,
            _ => {
                !self.repeats(column)
                    && (self.has_text(column) || (column > word && self.cells(column).next().is_some()))
            }
        };
        let rank = |&column: &usize| {
            let is_sparse = 2 * self.cells(column).count() < self.rows.len();
            (self.kind(column).unwrap_or(Kind::Question), !self.has_text(column), is_sparse)
        };
        (word + 1..width).chain((0..word).rev()).filter(is_fit).min_by_key(rank)
    }

    fn caption(&self, column: usize) -> String {
        let name = self.names.get(column).map(String::as_str).filter(|name| !name.is_empty());
        tidy(&clipped(name.or_else(|| self.cells(column).next()).unwrap_or_default(), CAPTION_CHARACTERS))
    }
}

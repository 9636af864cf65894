//! Finds a matrix among the numbers of a printout, whatever stands between its cells.

use std::ops::Range;

use games::matrix::{Matrix, canonical};
use itertools::{Itertools, iproduct};

use crate::scan::{digits, digits_in, lines, words};

/// The search gives up after this many matches, because a matrix of equal cells matches at every offset.
const MOST_TRIES: usize = 200;

pub struct Cells<'a> {
    text: &'a str,
    places: Vec<Range<usize>>,
    /// All the values as one text, such as `<3><-1><4>`, so that a substring search finds a matrix. `starts` has the
    /// offset of each value in it.
    joined: String,
    starts: Vec<usize>,
}

pub struct Found {
    pub place: Range<usize>,
    /// Whether it stands apart from the other numbers, and its rows can be told from each other.
    pub is_whole: bool,
    pub numbers_after: usize,
}

impl<'a> Cells<'a> {
    /// Four ways to read a printout: all its numbers, those after a label such as `Row 1:`, those after each row's
    /// index, and the right-hand one of two matrices side by side, each `columns` wide.
    pub fn readings(text: &'a str, columns: usize) -> [Self; 4] {
        let after_numbers = |line: &str, count: usize| digits(line).get(count - 1).map_or(0, |number| number.end);
        [
            Self::all(text),
            Self::read(text, &|line| line.rfind([':', '=']).unwrap_or(0)),
            Self::read(text, &|line| after_numbers(line, 1)),
            Self::read(text, &|line| if digits(line).len() == 2 * columns { after_numbers(line, columns) } else { 0 }),
        ]
    }

    pub fn all(text: &'a str) -> Self {
        Self::read(text, &|_| 0)
    }

    fn read(text: &'a str, start_of: &dyn Fn(&str) -> usize) -> Self {
        let mut cells = Self { text, places: Vec::new(), joined: String::new(), starts: Vec::new() };
        for line in lines(text) {
            let start = line.start + start_of(&text[line.clone()]);
            let mut places = digits_in(text, start..line.end).peekable();
            while let Some(whole) = places.next() {
                let fraction = places.next_if(|next| &text[whole.end..next.start] == ".");
                cells.add(whole, fraction);
            }
        }
        cells
    }

    fn add(&mut self, whole: Range<usize>, fraction: Option<Range<usize>>) {
        let unsigned = self.text[..whole.start].strip_suffix(['-', '−']).filter(|before| !before.ends_with('-'));
        let (_, digits) = canonical(&self.text[whole.clone()]);
        let sign = if unsigned.is_some() && digits != "0" { "-" } else { "" };
        let decimals = fraction.clone().map_or("", |fraction| self.text[fraction].trim_end_matches('0'));
        self.starts.push(self.joined.len());
        self.joined.extend(["<", sign, digits, if decimals.is_empty() { "" } else { "." }, decimals, ">"]);
        self.places.push(unsigned.map_or(whole.start, str::len)..fraction.map_or(whole.end, |fraction| fraction.end));
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.joined.split_terminator('>').map(|value| &value[1..])
    }

    /// Where a matrix's cells stand in order. A place where it is whole is preferred, and then a later one.
    pub fn find(&self, matrix: &Matrix) -> Option<Found> {
        let wanted: String =
            matrix.values().map(canonical).flat_map(|(sign, digits)| ["<", sign, digits, ">"]).collect();
        let mut best: Option<Found> = None;
        let mut from = 0;
        for _ in 0..MOST_TRIES {
            let Some(offset) = self.joined[from..].find(&wanted) else { break };
            from += offset + 1;
            let found = self.at(self.starts.partition_point(|&start| start < from) - 1, matrix);
            if found.is_whole || !best.as_ref().is_some_and(|best| best.is_whole) {
                best = Some(found);
            }
        }
        best
    }

    /// Where its digits stand in order, although columns that are too narrow have run some cells together.
    pub fn find_run_together(&self, matrix: &Matrix) -> Option<Range<usize>> {
        let wanted: String = matrix.values().collect();
        let values: Vec<&str> = self.values().collect();
        (0..values.len()).rev().take(MOST_TRIES).find_map(|first| {
            let mut rest = wanted.as_str();
            let count =
                values[first..].iter().map_while(|value| rest.strip_prefix(value).map(|after| rest = after)).count();
            (rest.is_empty() && count > 0).then(|| self.places[first].start..self.places[first + count - 1].end)
        })
    }

    /// The last numbers that are laid out as `like` is, and where they are.
    pub fn last_like(&self, like: &Matrix) -> Option<(Vec<&str>, Range<usize>)> {
        let count = like.cell_count();
        let firsts = (0..=self.places.len().checked_sub(count)?).rev().take(10);
        let (first, found) = firsts.map(|first| (first, self.at(first, like))).find(|(_, found)| found.is_whole)?;
        Some((self.values().skip(first).take(count).collect(), found.place))
    }

    /// The first matrix of several different cells, if there is room for another after it.
    pub fn first_of_two(&self) -> Option<Matrix> {
        const LARGEST_SIDE: usize = 8;
        const MOST_BEFORE: usize = 30;
        let values: Vec<&str> = self.values().collect();
        let sides = (2..=LARGEST_SIDE).rev();
        iproduct!(0..MOST_BEFORE, sides.clone(), sides).find_map(|(first, rows, columns)| {
            let cells = &values.get(first..first + 2 * rows * columns)?[..rows * columns];
            let place = first..first + cells.len();
            let has_rows = self.gap(first + columns).trim_matches(' ') != self.gap(first + 1).trim_matches(' ');
            let is_matrix = has_rows && self.has_shape(place.clone(), columns) && self.stands_apart(place, columns);
            let is_varied = || cells.iter().unique().count() > 2 && !cells.concat().contains('.');
            (is_matrix && is_varied())
                .then(|| Matrix::from_fn((rows, columns), |(row, column)| cells[row * columns + column]))?
        })
    }

    /// Whether two lines in a row have nothing but numbers.
    pub fn has_block(&self) -> bool {
        let gaps: Vec<&str> = (1..self.places.len()).map(|at| self.gap(at)).collect();
        gaps.windows(3).any(|gaps| !gaps.concat().contains(char::is_alphabetic) && gaps[1].contains('\n'))
    }

    /// What stands before a number, back to the one before it.
    fn gap(&self, at: usize) -> &str {
        &self.text[self.places[at - 1].end..self.places[at].start]
    }

    fn at(&self, first: usize, matrix: &Matrix) -> Found {
        let end = first + matrix.cell_count();
        let place = self.places[first].start..self.places[end - 1].end;
        let is_whole = self.has_shape(first..end, matrix.columns()) && self.stands_apart(first..end, matrix.columns());
        Found { place, is_whole, numbers_after: self.places.len() - end }
    }

    fn has_shape(&self, cells: Range<usize>, columns: usize) -> bool {
        let gaps = || (cells.start + 1..cells.end).map(|at| ((at - cells.start).is_multiple_of(columns), self.gap(at)));
        // Rows may each have the same label, but other words stand between two matrices.
        let label = words(self.text[..self.places[cells.start].start].rsplit('\n').next().unwrap_or_default());
        if !gaps().all(|(_, gap)| !gap.contains(char::is_alphabetic) || label.ends_with(&words(gap))) {
            return false;
        }
        let has_rows = gaps().all(|(is_row_end, gap)| match is_row_end {
            true => gap.contains(['\n', ']', '}', ')', ';', '|', '/', '\\']),
            false => !gap.contains('\n') && !gap.contains(char::is_alphabetic),
        });
        let is_listed =
            gaps().all(|(_, gap)| gap.contains('\n')) || gaps().all(|(_, gap)| gap == self.gap(cells.start + 1));
        has_rows || (is_listed && cells.len() == columns * columns)
    }

    /// Whether no more cells stand in its rows, and no further row follows it.
    fn stands_apart(&self, cells: Range<usize>, columns: usize) -> bool {
        if cells.len() == 1 {
            return true;
        }
        let is_like_own = |at: usize, own: usize| {
            at > 0 && at < self.places.len() && self.gap(at).trim_matches(' ') == self.gap(own).trim_matches(' ')
        };
        let has_more_cells =
            columns > 1 && [cells.start, cells.end].into_iter().any(|at| is_like_own(at, cells.start + 1));
        let has_more_rows = cells.len() > columns
            && is_like_own(cells.end, cells.start + columns)
            && (1..columns).all(|column| is_like_own(cells.end + column, cells.start + 1));
        !has_more_cells && !has_more_rows
    }
}

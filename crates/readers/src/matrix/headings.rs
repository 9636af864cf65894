//! Guesses whether the first row is a heading, and whether the first column is labels. The user can overrule both.

use super::{
    cell::{is_meant_as_number, unquoted},
    row::{Row, Separator},
};

/// What a column of row numbers is called.
const INDEX_NAMES: [&str; 4] = ["#", "row", "index", "(index)"];

pub(super) fn is_heading(first: &Row, below: &[Row]) -> bool {
    let numbers_the_columns = || {
        let has_corner = first.first().is_empty() || lacks_corner(first, below);
        has_corner && is_numbered(below) && counts_up(first.cells().skip_while(|cell| cell.is_empty()))
    };
    is_names(first) || is_size(first, below) || names_the_index(first) || numbers_the_columns()
}

pub(super) fn has_labels(heading: Option<&Row>, rows: &[Row], indent: usize) -> bool {
    let is_name = |row: &Row| {
        let first = row.cells().nth(indent).map(unquoted).unwrap_or_default();
        first.starts_with(char::is_alphabetic) && !is_meant_as_number(first)
    };
    let is_announced = |heading: &Row| {
        heading.cells().nth(indent).is_some_and(|corner| unquoted(corner).is_empty())
            || lacks_corner(heading, rows)
            || (names_the_index(heading) && is_numbered(rows))
    };
    heading.is_some_and(is_announced) || ((heading.is_some() || rows.len() > 1) && rows.iter().all(is_name))
}

/// Whether a line such as `3` or `3 3` stands above a square of that size. `2 2` could as well be a row.
pub(super) fn is_size(first: &Row, below: &[Row]) -> bool {
    let side = below.len();
    let sizes: Vec<&str> = first.values.split([' ', '\t', ',', 'x', '×']).filter(|s| !s.is_empty()).take(3).collect();
    let is_square = below.first().is_some_and(|row| row.width() == side);
    let could_be_a_row = first.width() == side && !first.values.contains(['x', '×']);
    is_square && !could_be_a_row && sizes.len() < 3 && sizes.iter().all(|size| size.parse() == Ok(side))
}

/// Whether the heading is one cell short because the row numbers have no name, as when pandas prints a data frame.
pub(super) fn lacks_corner(heading: &Row, below: &[Row]) -> bool {
    let Some(row) = below.first() else { return false };
    let has_quoted_labels = row.values.starts_with('"') && !row.values.ends_with('"');
    heading.width() + 1 == row.width()
        && is_numbered(below)
        && (heading.separator != Separator::Space || has_quoted_labels || is_aligned(heading, row))
}

/// Whether a row is all names. A lone `l` or `O` is more likely a mistyped digit, so it does not count.
fn is_names(row: &Row) -> bool {
    row.numbers() == 0 && row.values.contains(|c: char| c.is_alphabetic() && !"lIOo".contains(c))
}

fn names_the_index(row: &Row) -> bool {
    let first = row.first();
    INDEX_NAMES.iter().any(|name| name.eq_ignore_ascii_case(first)) && (first == "(index)" || row.numbers() == 0)
}

fn is_numbered(rows: &[Row]) -> bool {
    let labels = || rows.iter().map(Row::first).take_while(|cell| is_meant_as_number(cell));
    labels().nth(1).is_some() && counts_up(labels())
}

/// Whether cells count up from 0 or from 1.
fn counts_up<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = cells.map(|cell| unquoted(cell).parse::<usize>());
    let Some(Ok(first @ 0..=1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, expected)| number == Ok(expected))
}

/// Whether each name is right-aligned over a column, with none over the first. Positions count from the right, as a
/// paste often loses the first line's indent. A heading of one name must still have that indent.
fn is_aligned(heading: &Row, row: &Row) -> bool {
    let ends = |row: &Row| {
        let from_right: Vec<bool> = row.values.chars().rev().map(char::is_whitespace).collect();
        let is_end = |&at: &usize| !from_right[at] && (at == 0 || from_right[at - 1]);
        (0..from_right.len()).filter(is_end).collect::<Vec<usize>>()
    };
    let length = |text: &str| text.chars().count();
    let names = ends(heading);
    let columns = ends(row);
    let Some((&labels, columns)) = columns.split_last() else { return false };
    names == columns
        && length(heading.values.trim_start()) < labels
        && (names.len() > 1 || length(heading.values) == length(row.values))
}

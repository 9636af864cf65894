//! Makes several lists of one table: one for each column, for each title, or for each value such as "Week 1".

use indexmap::IndexMap;
use itertools::Itertools;
use text::tidy;

use super::{
    choices::{Role, Split},
    columns::Layout,
    entries,
    grid::{Grid, Row, SAMPLE_ROWS},
    marks::is_number,
    outcome::{Reading, Reason},
};

/// The splits that are worth offering, with their captions. A column must repeat its values, as "Week" does.
pub(super) fn offers(grid: &Grid, layout: &Layout) -> Vec<(Split, String)> {
    let rows = grid.rows.iter().filter(|row| row.skipped.is_none()).count().min(SAMPLE_ROWS);
    let repeats = |&column: &usize| {
        let values =
            grid.sample().into_iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).unique().count();
        layout.roles[column] != Role::Words
            && (1..=rows * 2 / 3).contains(&values)
            && groups(grid, Some(column)).len() > 1
    };
    let by_value =
        (0..layout.roles.len()).filter(repeats).map(|column| (Split::Value(column), layout.captions[column].clone()));
    let by_title = (groups(grid, None).len() > 1).then(|| (Split::Title, "Title".into()));
    by_value.chain(by_title).chain((layout.roles.len() > 1).then(|| (Split::Column, "Column".into()))).collect()
}

/// Each list's name, and how it was read. A word may be in several.
pub(super) fn lists(grid: &Grid, mut layout: Layout, split: Split) -> Vec<(String, Reading)> {
    let column = match split {
        Split::Column => return by_column(grid, layout),
        Split::Value(column) => Some(column),
        Split::Title => None,
    };
    if let Some(role) = column.and_then(|column| layout.roles.get_mut(column)) {
        *role = Role::LeftOut;
    }
    let list = |(value, rows): (&str, Vec<&Row>)| {
        let name = match column {
            Some(column) if is_number(value) => {
                format!("{} {value}", grid.names.get(column).map_or("List", String::as_str))
            }
            _ => value.trim_matches(|c: char| c.is_whitespace() || "#:,;".contains(c)).into(),
        };
        (tidy(&name), entries::read(&rows, &layout, &layout.pairs()).unwrap_or_default())
    };
    groups(grid, column).into_iter().map(list).collect()
}

/// A list for each column of words. If there is only one, every column is taken for words.
fn by_column(grid: &Grid, mut layout: Layout) -> Vec<(String, Reading)> {
    layout.is_run = false;
    let mut pairs = layout.pairs();
    if pairs.len() < 2 {
        pairs = (0..layout.roles.len()).map(|column| (column, None)).collect();
    }
    let list = |(word, hint): (usize, Option<usize>)| {
        let is_used =
            |row: &&Row| row.skipped != Some(Reason::Heading) && (row.skipped.is_some() || !row.cell(word).is_empty());
        let reading = entries::read(&grid.rows.iter().filter(is_used).collect_vec(), &layout, &[(word, hint)])
            .unwrap_or_default();
        let name = grid.names.get(word).filter(|name| !name.is_empty());
        (name.map_or_else(|| format!("Column {}", word + 1), |name| tidy(name)), reading)
    };
    pairs.into_iter().map(list).filter(|(_, reading)| !reading.entries.is_empty()).collect()
}

/// Each list's rows, by the value in a `column` or else by the title above them. A row whose cell is empty joins the
/// list above it, as under a merged cell.
fn groups<'s>(grid: &'s Grid, column: Option<usize>) -> IndexMap<&'s str, Vec<&'s Row<'s>>> {
    let mut groups: IndexMap<&str, Vec<&Row>> = IndexMap::new();
    let mut name = "";
    for row in &grid.rows {
        match (column, &row.skipped) {
            (None, Some(Reason::Heading)) if grid.heading_line != Some(row.line) => name = row.shown(),
            (_, Some(Reason::Heading)) => {}
            _ => {
                name = column.map(|column| row.cell(column)).filter(|cell| !cell.is_empty()).unwrap_or(name);
                groups.entry(name).or_default().push(row);
            }
        }
    }
    groups
}

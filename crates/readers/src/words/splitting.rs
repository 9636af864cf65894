//! Makes several lists of one table: one for each week, say, or for each title.

use games::words::Entry;
use indexmap::IndexMap;
use text::tidy;

use super::{
    choices::{Split, WordColumn},
    columns::Layout,
    entries,
    grid::{Grid, Row},
    marks::is_number,
    outcome::Reason,
};

/// The splits that are worth offering, with their captions. A column must repeat its values, as "Week" does.
pub(super) fn offers(grid: &Grid, layout: &Layout) -> Vec<(Split, String)> {
    let is_free = |&column: &usize| matches!(layout.word, WordColumn::At(word) if word != column);
    let columns = (0..layout.captions.len()).filter(is_free);
    let columns = columns.map(|column| (Split::Column(column), layout.captions[column].clone()));
    let rows = grid.rows.iter().filter(|row| row.skipped.is_none()).count();
    let is_useful = |&(split, _): &(Split, String)| match split {
        Split::Column(_) => (2..=rows * 2 / 3).contains(&groups(grid, split).len()),
        Split::Title => groups(grid, split).len() > 1,
    };
    columns.chain([(Split::Title, "Title".into())]).filter(is_useful).collect()
}

/// Each list's name and entries. A word may be in several.
pub(super) fn lists(grid: &Grid, mut layout: Layout, split: Split) -> Vec<(String, Vec<Entry>)> {
    layout.hint = layout.hint.filter(|&hint| split != Split::Column(hint));
    let list = |(value, rows): (&str, Vec<&Row>)| {
        let name = match split {
            Split::Column(column) if is_number(value) => {
                format!("{} {value}", grid.names.get(column).map_or("List", String::as_str))
            }
            _ => value.trim_matches(|c: char| c.is_whitespace() || "#:,;".contains(c)).into(),
        };
        (tidy(&name), entries::read(rows, &layout).unwrap_or_default().entries)
    };
    groups(grid, split).into_iter().map(list).filter(|(_, entries)| !entries.is_empty()).collect()
}

/// Each list's rows, by its name. A row whose cell is empty joins the list above it, as under a merged cell.
fn groups<'s>(grid: &'s Grid, split: Split) -> IndexMap<&'s str, Vec<&'s Row<'s>>> {
    let mut groups: IndexMap<&str, Vec<&Row>> = IndexMap::new();
    let mut name = "";
    for row in &grid.rows {
        match (split, &row.skipped) {
            (Split::Title, Some(Reason::Heading)) if grid.heading_line != Some(row.line) => name = row.shown(),
            (_, Some(_)) => {}
            (_, None) => {
                if let Split::Column(column) = split
                    && !row.cell(column).is_empty()
                {
                    name = row.cell(column);
                }
                groups.entry(name).or_default().push(row);
            }
        }
    }
    groups
}

//! Makes several lists of one table: one for each week, say, or for each title.

use games::words::Entry;
use indexmap::IndexMap;
use text::tidy;

use super::{
    Choices, Reason, WordColumn, cleaned,
    columns::Layout,
    entries, lay_out,
    marks::is_number,
    sheet::{Row, Sheet},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Split {
    Column(usize),
    Title,
}

/// Those that would give more than one list, but far fewer than there are rows. Each has its name.
pub(super) fn offers(sheet: &Sheet, layout: &Layout) -> Vec<(Split, String)> {
    let is_free = |&column: &usize| matches!(layout.word, WordColumn::At(word) if word != column);
    let columns = (0..layout.captions.len()).filter(is_free);
    let columns = columns.map(|column| (Split::Column(column), layout.captions[column].clone()));
    let rows = sheet.rows.iter().filter(|row| row.skipped.is_none()).count();
    let is_useful = |&(split, _): &(Split, String)| match split {
        Split::Column(_) => (2..=rows * 2 / 3).contains(&groups(sheet, split).len()),
        Split::Title => groups(sheet, split).len() > 1,
    };
    columns.chain([(Split::Title, "Title".into())]).filter(is_useful).collect()
}

/// Each list's name and entries. A word may be in several.
pub fn lists(text: &str, chosen: &Choices, split: Split) -> Vec<(String, Vec<Entry>)> {
    let text = cleaned(text);
    let (sheet, mut layout) = lay_out(&text, chosen);
    layout.hint = layout.hint.filter(|&hint| split != Split::Column(hint));
    let list = |(value, rows): (&str, Vec<&Row>)| {
        let name = match split {
            Split::Column(column) if is_number(value) => {
                format!("{} {value}", sheet.names.get(column).map_or("List", String::as_str))
            }
            _ => value.trim_matches(|c: char| c.is_whitespace() || "#:,;".contains(c)).into(),
        };
        (tidy(&name), entries::of(rows, &layout).unwrap_or_default().entries)
    };
    groups(&sheet, split).into_iter().map(list).filter(|(_, entries)| !entries.is_empty()).collect()
}

/// A row with an empty cell belongs with the one above it, as under a merged cell.
fn groups<'s>(sheet: &'s Sheet, split: Split) -> IndexMap<&'s str, Vec<&'s Row<'s>>> {
    let mut groups: IndexMap<&str, Vec<&Row>> = IndexMap::new();
    let mut name = "";
    for row in &sheet.rows {
        match (split, &row.skipped) {
            (Split::Title, Some(Reason::Heading)) if sheet.heading_line != Some(row.line) => name = row.shown(),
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

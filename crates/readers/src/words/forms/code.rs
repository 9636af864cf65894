//! The strings of a student's source file, such as `["ant", "bee"]`, `{"ant": "an insect"}` or a piece cut from one.

use std::borrow::Cow;

use super::literal::{self, Item, Value};
use crate::words::{
    names,
    sheet::{MAX_COLUMNS, MAX_ROWS, Row, Sheet},
};

pub(super) fn parse(text: &str) -> Option<Sheet<'_>> {
    if is_cut_from_a_list(text) {
        return Some(Sheet { rows: rows_of_piece(text), ..Sheet::default() });
    }
    let opening = text.find(['[', '{', '(']).filter(|_| text.contains(['"', '\'']))?;
    let is_closed = text.trim_end().trim_end_matches([';', ',']).ends_with([']', '}', ')']);
    let is_declared = ["= [", "= {", "=[", "={"].iter().any(|sign| text.contains(sign));
    // As in `cat ("a pet")`.
    let is_remark = text[..=opening].ends_with(" (") && !text[..opening].contains('=');
    if !is_declared && (!is_closed || is_remark) {
        return None;
    }
    let items = literal::read(text)?;
    if !is_declared && items.iter().any(|item| matches!(item.value, Value::Text(_))) {
        return None;
    }
    let mut sheet = Sheet::default();
    for item in items {
        if let Value::Group(group) = item.value {
            add_group(group, &mut sheet);
        }
    }
    (!sheet.rows.is_empty()).then_some(sheet)
}

/// Such as `ant","bee","cow`, which has lost its first quotation mark.
fn is_cut_from_a_list(text: &str) -> bool {
    // Between the quotation marks, words and gaps take turns.
    let mut pieces = text.trim().split('"');
    let (Some(first_word), Some(first_gap)) = (pieces.next(), pieces.next()) else { return false };
    if !first_word.ends_with(char::is_alphabetic) || first_word.contains([',', '\t', '\n']) || first_gap.trim() != "," {
        return false;
    }
    let mut later_gaps = pieces.skip(1).step_by(2);
    later_gaps.all(|gap| !gap.contains(char::is_alphabetic))
}

fn rows_of_piece(text: &str) -> Vec<Row<'_>> {
    let row = |word| Row { line: 1, text: word, cells: vec![Cow::from(word)], ..Row::default() };
    text.trim().split('"').step_by(2).filter(|word| !word.is_empty()).take(MAX_ROWS + 1).map(row).collect()
}

/// A row for each string, for each key and its string, for each inner list, or for each record.
fn add_group<'a>(items: Vec<Item<'a>>, sheet: &mut Sheet<'a>) {
    let has_groups = items.iter().any(|item| matches!(item.value, Value::Group(_)));
    if !has_groups && is_record(&items) {
        return add_row(None, items, sheet);
    }
    for Item { key, line, value } in items {
        match (key, value) {
            _ if sheet.rows.len() > MAX_ROWS => return,
            // Beside the lists, a string says something about them.
            (_, Value::Text(text)) if has_groups => sheet.rows.push(title(line, text)),
            (key, Value::Text(text)) => {
                sheet.rows.push(Row { line, cells: key.into_iter().chain([text]).collect(), ..Row::default() })
            }
            (None, Value::Group(group)) if !holds_rows(&group) => add_row(None, group, sheet),
            (Some(key), Value::Group(group)) if is_record(&group) && !holds_rows(&group) => {
                add_row(Some(key), group, sheet)
            }
            (key, Value::Group(group)) => {
                sheet.rows.extend(key.map(|key| title(line, key)));
                add_group(group, sheet);
            }
        }
    }
}

fn title(line: usize, text: Cow<'_, str>) -> Row<'_> {
    Row { cells: vec![text], ..Row::title(line, "") }
}

/// Whether its keys say what its strings are, as `word` and `meaning` do, and are not words themselves.
fn is_record(items: &[Item]) -> bool {
    items.len() <= MAX_COLUMNS && items.iter().all(|item| item.key.as_deref().and_then(names::role).is_some())
}

/// Whether there is a list of lists or of records somewhere in it.
fn holds_rows(items: &[Item]) -> bool {
    items.iter().any(|item| matches!(&item.value, Value::Group(inner) if item.key.is_none() || holds_rows(inner)))
}

/// A string with a key goes in the column of that name. `key` is the one that the row itself had.
fn add_row<'a>(key: Option<Cow<'a, str>>, items: Vec<Item<'a>>, sheet: &mut Sheet<'a>) {
    let mut row = Row { line: items.first().map_or(0, |item| item.line), ..Row::default() };
    let key = key.map(|key| Item { key: Some("Key".into()), line: row.line, value: Value::Text(key) });
    add_cells(key.into_iter().chain(items).collect(), None, &mut row, &mut sheet.names);
    sheet.rows.push(row);
}

fn add_cells<'a>(items: Vec<Item<'a>>, outer_key: Option<&str>, row: &mut Row<'a>, names: &mut Vec<String>) {
    for Item { key, value, .. } in items {
        match (key.as_deref().or(outer_key), value) {
            (key, Value::Group(inner)) => add_cells(inner, key, row, names),
            (None, Value::Text(text)) => row.cells.push(text),
            (Some(key), Value::Text(text)) => {
                if names.len() < MAX_COLUMNS && !names.iter().any(|name| name == key) {
                    names.push(key.into());
                }
                let Some(column) = names.iter().position(|name| name == key) else { continue };
                row.cells.resize(row.cells.len().max(column + 1), "".into());
                let cell = row.cells[column].to_mut();
                *cell += if cell.is_empty() { "" } else { ", " };
                *cell += &text;
            }
        }
    }
}

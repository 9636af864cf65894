//! The strings of a student's source file, such as `["ant", "bee"]`, `{"ant": "an insect"}` or a piece cut from one.

use std::borrow::Cow;

use itertools::Itertools;

use super::literal::{self, Item, Value};
use crate::words::{
    grid::{Grid, MAX_COLUMNS, MAX_ROWS, Row},
    names::{self, Kind},
};

pub(super) fn parse(text: &str) -> Option<Grid<'_>> {
    if is_cut_from_a_list(text) {
        return Some(Grid { rows: rows_of_piece(text), ..Grid::default() });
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
    let mut grid = Grid::default();
    for item in items {
        if let Value::Group(group) = item.value {
            add_group(group, &mut grid);
        }
    }
    (!grid.rows.is_empty()).then_some(grid)
}

/// Whether the text is like `ant","bee","cow`, which was copied without its first quotation mark.
fn is_cut_from_a_list(text: &str) -> bool {
    // Between the quotation marks, words and gaps take turns.
    let mut pieces = text.trim().split('"');
    let Some((first_word, first_gap)) = pieces.next_tuple() else { return false };
    if !first_word.ends_with(char::is_alphabetic) || first_word.contains([',', '\t', '\n']) || first_gap.trim() != "," {
        return false;
    }
    pieces.tuples().all(|(_word, gap)| !gap.contains(char::is_alphabetic))
}

fn rows_of_piece(text: &str) -> Vec<Row<'_>> {
    let row = |word| Row { line: 1, text: word, cells: vec![Cow::from(word)], ..Row::default() };
    text.trim().split('"').step_by(2).filter(|word| !word.is_empty()).take(MAX_ROWS + 1).map(row).collect()
}

/// Adds a row for each string, for each key and its string, for each inner list, or for each record.
fn add_group<'a>(items: Vec<Item<'a>>, grid: &mut Grid<'a>) {
    let has_groups = items.iter().any(|item| matches!(item.value, Value::Group(_)));
    if !has_groups && is_record(&items) {
        return add_row(None, items, grid);
    }
    for Item { key, line, value } in items {
        match (key, value) {
            _ if grid.rows.len() > MAX_ROWS => return,
            // A string beside lists is a title, like the name in `{"name": "Pets", "words": ["cat"]}`.
            (_, Value::Text(text)) if has_groups => grid.rows.push(Row::title(line, text)),
            (key, Value::Text(text)) => {
                grid.rows.push(Row { line, cells: key.into_iter().chain([text]).collect(), ..Row::default() })
            }
            (None, Value::Group(group)) if !holds_rows(&group) || holds_a_word(&group) => add_row(None, group, grid),
            (Some(key), Value::Group(group)) if is_record(&group) && !holds_rows(&group) => {
                add_row(Some(key), group, grid)
            }
            (key, Value::Group(group)) => {
                grid.rows.extend(key.map(|key| Row::title(line, key)));
                add_group(group, grid);
            }
        }
    }
}

/// Whether the keys are names of columns, as in `{"word": "ant"}`, and not words to play, as in `{"ant": "an insect"}`.
fn is_record(items: &[Item]) -> bool {
    items.len() <= MAX_COLUMNS && items.iter().all(|item| item.key.as_deref().and_then(names::kind).is_some())
}

/// Whether a record has a word and more of its own, so that any records within it are only about that word.
fn holds_a_word(items: &[Item]) -> bool {
    let (texts, groups): (Vec<&Item>, Vec<&Item>) = items.iter().partition(|item| matches!(item.value, Value::Text(_)));
    let has_kind = |items: &[&Item], kinds: &[Kind]| {
        items.iter().filter_map(|item| names::kind(item.key.as_deref()?)).any(|kind| kinds.contains(&kind))
    };
    texts.len() > 1
        && !has_kind(&groups, &[Kind::Word])
        && (has_kind(&texts, &[Kind::Word, Kind::Side]) || has_kind(&groups, &[Kind::Example]))
}

/// Whether the items hold a list of lists or of records, at any depth.
fn holds_rows(items: &[Item]) -> bool {
    items.iter().any(|item| matches!(&item.value, Value::Group(inner) if item.key.is_none() || holds_rows(inner)))
}

/// Adds one row. A string with a key goes in the column of that name, and the row's own `key` in the column "Key".
fn add_row<'a>(key: Option<Cow<'a, str>>, items: Vec<Item<'a>>, grid: &mut Grid<'a>) {
    let mut row = Row { line: items.first().map_or(0, |item| item.line), ..Row::default() };
    let key = key.map(|key| Item { key: Some("Key".into()), line: row.line, value: Value::Text(key) });
    add_cells(key.into_iter().chain(items).collect(), None, &mut row, &mut grid.names);
    grid.rows.push(row);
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

//! The strings of a student's source file, such as `["ant", "bee"]`, `{"ant": "an insect"}` or a piece cut from one.

use std::borrow::Cow;

use super::sheet::{MAX_ROWS, Row, Sheet, line_counter};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub(super) fn parse(text: &str) -> Option<Sheet<'_>> {
    let rows = if is_cut_from_a_list(text) { piece(text) } else { literal(text)? };
    Some(Sheet { rows, ..Sheet::default() })
}

/// As in `ant","bee","cow`, which has lost its first quotation mark.
fn is_cut_from_a_list(text: &str) -> bool {
    let mut pieces = text.trim().split('"');
    let starts_with_word =
        pieces.next().is_some_and(|first| first.ends_with(char::is_alphabetic) && !first.contains([',', '\t', '\n']));
    starts_with_word
        && pieces.next().is_some_and(|gap| gap.trim() == ",")
        && pieces.skip(1).step_by(2).all(|gap| !gap.contains(char::is_alphabetic))
}

fn piece(text: &str) -> Vec<Row<'_>> {
    let row = |word| Row { line: 1, text: word, cells: vec![Cow::from(word)], ..Row::default() };
    text.trim().split('"').step_by(2).filter(|word| !word.is_empty()).take(MAX_ROWS + 1).map(row).collect()
}

/// A row for each string, for each key and its value, or for each inner list.
fn literal(text: &str) -> Option<Vec<Row<'_>>> {
    let start = text.find(['"', '\''])?;
    let (before, mut rest) = text.split_at(start);
    let declaration = before.trim_end().strip_suffix(OPENERS)?;
    let is_nested = declaration.trim_end().ends_with(OPENERS) && !declaration.trim_end().ends_with("(");
    if !text.trim_end().trim_end_matches([';', ',']).ends_with(CLOSERS)
        || (before.ends_with(" (") && !before.contains('='))
    {
        return None;
    }

    let (mut rows, mut line_at, mut starts_row) = (Vec::<Row>::new(), line_counter(text), true);
    while !rest.is_empty() && rows.len() <= MAX_ROWS {
        let (string, after) = string(rest)?;
        let (gap, next) = gap(after);
        if starts_row {
            rows.push(Row {
                line: line_at(text.len() - rest.len()),
                text: &rest[..rest.len() - after.len()],
                ..Row::default()
            });
        }
        let is_key = gap.contains([':', '=']);
        // In a list of records, the keys only name the fields.
        rows.last_mut()?.cells.extend((!is_nested || !is_key).then_some(string));
        starts_row = if is_nested { gap.contains(CLOSERS) } else { !is_key };
        rest = next;
    }
    Some(rows)
}

/// The string that `text` starts with, and what follows it.
fn string(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let (quote, mut is_escaped) = (text.chars().next()?, false);
    let length = text[1..].find(|c: char| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })?;
    let (quoted, rest) = text.split_at(length + 2);
    let raw = &quoted[1..=length];
    let unescaped = || serde_json::from_str::<String>(quoted).unwrap_or_else(|_| raw.replace('\\', ""));
    Some((if raw.contains('\\') { unescaped().into() } else { raw.into() }, rest))
}

/// The punctuation before the next string, without any comments, and the text from that string on.
fn gap(mut text: &str) -> (String, &str) {
    let mut gap = String::new();
    loop {
        let (before, rest) = text.split_at(text.find(['"', '\'', '#', '/']).unwrap_or(text.len()));
        gap += before;
        if !rest.starts_with(['#', '/']) {
            return (gap, rest);
        }
        text = rest.split_once('\n').map_or("", |(_, after)| after);
    }
}

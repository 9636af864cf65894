//! The strings of a student's source file, such as `["ant", "bee"]`, `{"ant": "an insect"}` or a piece cut from one.

use std::borrow::Cow;

use super::sheet::{MAX_ROWS, Row, Sheet, line_counter};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub(super) fn parse(text: &str) -> Option<Sheet<'_>> {
    let rows = if is_cut_from_a_list(text) { rows_of_piece(text) } else { rows_of_literal(text)? };
    Some(Sheet { rows, ..Sheet::default() })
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

/// A row for each string, for each key and its value, or for each inner list.
fn rows_of_literal(text: &str) -> Option<Vec<Row<'_>>> {
    let start = text.find(['"', '\''])?;
    let (before, mut rest) = text.split_at(start);
    let declaration = before.trim_end().strip_suffix(OPENERS)?;
    let is_nested = declaration.trim_end().ends_with(OPENERS) && !declaration.trim_end().ends_with("(");
    let is_closed = text.trim_end().trim_end_matches([';', ',']).ends_with(CLOSERS);
    // As in `cat ("a pet")`.
    let is_remark = before.ends_with(" (") && !before.contains('=');
    if !is_closed || is_remark {
        return None;
    }

    let mut rows = Vec::<Row>::new();
    let mut line_at = line_counter(text);
    let mut starts_row = true;
    while !rest.is_empty() && rows.len() <= MAX_ROWS {
        let (string, after) = split_string(rest)?;
        let (gap, next) = split_gap(after);
        if starts_row {
            rows.push(Row {
                line: line_at(text.len() - rest.len()),
                text: &rest[..rest.len() - after.len()],
                ..Row::default()
            });
        }
        let is_key = gap.contains([':', '=']);
        let is_field_name = is_nested && is_key;
        if !is_field_name {
            rows.last_mut()?.cells.push(string);
        }
        starts_row = if is_nested { gap.contains(CLOSERS) } else { !is_key };
        rest = next;
    }
    Some(rows)
}

/// The string that `text` starts with, and what follows it.
fn split_string(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let quote = text.chars().next()?;
    let mut is_escaped = false;
    let length = text[1..].find(|c: char| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })?;
    let (quoted, rest) = text.split_at(length + 2);
    let raw = &quoted[1..=length];
    if !raw.contains('\\') {
        return Some((raw.into(), rest));
    }
    // JSON has the escapes of Java and Python, but not their single quotes.
    let unescaped = serde_json::from_str::<String>(quoted).unwrap_or_else(|_| raw.replace('\\', ""));
    Some((unescaped.into(), rest))
}

/// The punctuation before the next string, without any comments, and the text from that string on.
fn split_gap(mut text: &str) -> (String, &str) {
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

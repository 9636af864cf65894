//! Cuts a list that was typed, pasted or exported into rows and cells.

use std::ops::Range;

use super::{
    cells::{Cut, Cutter},
    choices::{Choices, EntryEnd, Separator},
    grid::{Grid, MAX_ROWS, Row},
    marks::{self, DELIMITERS, after_bullet, after_quote, is_number, numbered_words},
    names,
};
use crate::line_counter::LineCounter;

pub(super) fn to_grid<'a>(text: &'a str, separator: Separator, entry_end: EntryEnd, chosen: &Choices) -> Grid<'a> {
    let rows = rows(text, &separator, &entry_end.mark());
    // The entry end is offered as a choice only where it may not be a line end, as in an export of one long line.
    let may_have_own_end = entry_end != EntryEnd::NewLine
        || (chosen.entry_end.is_some() && separator != Separator::Tab)
        || rows.len() < 3
        || matches!(separator, Separator::Other(_));
    let mut grid = Grid { rows, is_plain_text: true, ..Grid::default() };
    grid.outcome.choices.separator = (!text.trim().is_empty()).then_some(separator);
    grid.outcome.choices.entry_end = (may_have_own_end && !grid.rows.is_empty()).then_some(entry_end);
    grid
}

fn rows<'a>(text: &'a str, separator: &Separator, end: &str) -> Vec<Row<'a>> {
    let mut cutter = Cutter::new(end);
    let mut lines = LineCounter::new(text);
    let mark = separator.mark();
    let mut rows = Vec::new();
    let mut rest = text;
    while !rest.is_empty() && rows.len() <= MAX_ROWS {
        rest = rest.trim_start_matches('\n');
        if let Some(label) = names::label(cutter.entry(rest)) {
            rows.push(Row { text: label, ..Row::title(lines.line_at(text.len() - rest.len()), label.into()) });
            rest = &rest[label.len()..];
        }
        let entry = cutter.entry(rest);
        let mut row = Row { line: lines.line_at(text.len() - rest.len()), text: entry, ..Row::default() };
        let content = content(entry, mark.as_deref(), &mut row.has_bullet);
        let cut = cut(content, separator, mark.as_deref());
        let after = cutter.cut(&rest[entry.len() - content.len()..], cut, &mut row);
        let mut joiners = DELIMITERS.into_iter().chain([" "]).filter(|mark| !["\t", "|"].contains(mark));
        row.joiner = joiners.find(|&mark| cut == Cut::Everywhere(mark) && !row.has_quotes);
        remove_leftovers(&mut row, separator, cut);
        rest = after.strip_prefix(end).unwrap_or(after);
        rows.extend((!is_blank(&row)).then_some(row));
    }
    rows
}

/// An entry without its bullet or number. A number that has a cell of its own stays, so that the columns line up.
fn content<'a>(entry: &'a str, mark: Option<&str>, has_bullet: &mut bool) -> &'a str {
    let Some(content) = after_bullet(entry) else { return entry.trim_start_matches(' ') };
    *has_bullet = true;
    let first_cell = mark.filter(|mark| DELIMITERS.contains(mark)).and_then(|mark| entry.split_once(mark));
    if first_cell.is_some_and(|(cell, _)| is_number(cell)) { entry } else { content }
}

/// Where to cut one entry. `mark` is the text of the separator, if that is the same on every line.
fn cut<'m>(content: &'m str, separator: &Separator, mark: Option<&'m str>) -> Cut<'m> {
    let unquoted = after_quote(content);
    let found = match separator {
        Separator::Dash => marks::dash(unquoted),
        Separator::Brackets => marks::bracket(unquoted),
        Separator::Mixed => marks::first(unquoted),
        _ => None,
    };
    // The spaces around a dash tell it from a hyphen earlier in the line.
    let with_spaces = |at: Range<usize>| match &unquoted[at.clone()] {
        "-" if unquoted[..at.start].ends_with(' ') => &unquoted[at.start - 1..at.end],
        "-" => &unquoted[at.start..at.end + 1],
        mark => mark,
    };
    match found.map(with_spaces).or(mark) {
        Some(mark) if DELIMITERS.contains(&mark) || *separator == Separator::Space => Cut::Everywhere(mark),
        Some(mark) => Cut::Once(mark),
        None => Cut::Nowhere,
    }
}

/// Removes the `)` of `chat (cat)`, and the numbers of `1. cat   6. dog`.
fn remove_leftovers(row: &mut Row, separator: &Separator, cut: Cut) {
    if cut == Cut::Once(" (")
        && let [_, hint] = &mut row.cells[..]
    {
        *hint = hint.trim_end().trim_end_matches(')').to_string().into();
    }
    if *separator == Separator::Numbers
        && let Some(words) = numbered_words(row.text)
    {
        row.cells = words.into_iter().map(|(_, word)| word.into()).collect();
    }
}

/// Whether a row is only empty cells, or the `---|---` under a table's heading.
fn is_blank(row: &Row) -> bool {
    row.text.chars().all(|c| c.is_whitespace() || ",;|-:".contains(c)) || (row.skipped.is_none() && row.width() == 0)
}

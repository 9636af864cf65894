//! A list that was typed, pasted from a spreadsheet, or exported as CSV or from Quizlet.

use std::ops::Range;

use super::{
    cells::{Cut, Cutter},
    choices::{Choices, EntryEnd, Separator},
    html,
    markers::{after_marker, is_number, numbered_words},
    marks::{self, DELIMITERS},
    outcome::Reason,
    separators::{self, after_quote},
    sheet::{MAX_ROWS, Row, Sheet, line_counter},
    titles,
};

pub(super) fn parse<'a>(text: &'a str, chosen: &Choices) -> Sheet<'a> {
    let entry_end = chosen.entry_end.clone().unwrap_or_else(|| separators::entry_end(text, chosen.separator.as_ref()));
    let end = unescaped(entry_end.mark());
    let separator = chosen.separator.clone().unwrap_or_else(|| separators::separator(text, &end));
    let mut rows = rows(text, &separator, &end);
    // Older versions of Anki write no header.
    if separator == Separator::Tab && html::is_from_anki(text) {
        let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
        for cell in cells {
            *cell = html::to_text(&html::without_anki_tags(cell)).into();
        }
    }
    titles::skip(&mut rows, matches!(separator, Separator::Colon | Separator::Mixed));

    let could_continue = entry_end == EntryEnd::NewLine && loose_lines(&rows).next().is_some();
    let continues_hints =
        could_continue.then(|| chosen.continues_hints.unwrap_or_else(|| has_broken_hints(&rows, &separator)));
    if continues_hints == Some(true) {
        join_loose_lines(&mut rows);
    }
    // An export with its own mark between entries has very few lines for its length.
    let may_have_own_end = entry_end != EntryEnd::NewLine
        || chosen.entry_end.is_some()
        || rows.len() < 3
        || matches!(separator, Separator::Other(_));
    let choices = Choices {
        separator: (!text.trim().is_empty()).then_some(separator),
        entry_end: (may_have_own_end && !rows.is_empty()).then_some(entry_end),
        continues_hints,
        ..Choices::default()
    };
    Sheet { rows, is_free_form: true, choices, ..Sheet::default() }
}

/// A mark as Quizlet lets it be typed.
fn unescaped(mark: &str) -> String {
    mark.replace("\\n", "\n").replace("\\t", "\t")
}

fn rows<'a>(text: &'a str, separator: &Separator, end: &str) -> Vec<Row<'a>> {
    let mut cutter = Cutter::new(end);
    let mut line_at = line_counter(text);
    let mark = separator.mark().map(unescaped);
    let mut rows = Vec::new();
    let mut rest = text;
    while !rest.is_empty() && rows.len() <= MAX_ROWS {
        rest = rest.trim_start_matches('\n');
        let entry = cutter.entry(rest);
        let mut row = Row { line: line_at(text.len() - rest.len()), text: entry, ..Row::default() };
        let content = content(entry, mark.as_deref(), &mut row.is_marked);
        let cut = cut(content, separator, mark.as_deref());
        let after = match cutter.cut(&rest[entry.len() - content.len()..], cut) {
            Some(cut_up) => {
                row.joiner =
                    [",", ";", " "].into_iter().find(|&mark| matches!(cut, Cut::Everywhere(used) if used == mark));
                row.cells = cut_up.cells;
                row.joiner = row.joiner.filter(|_| !cut_up.has_quotes);
                cut_up.rest
            }
            None => {
                row.skipped = Some(Reason::OpenQuote);
                &rest[entry.len()..]
            }
        };
        finish(&mut row, separator, cut);
        rest = after.strip_prefix(end).unwrap_or(after);
        rows.extend((!is_blank(&row)).then_some(row));
    }
    rows
}

/// An entry without its bullet or number. A number that has a cell of its own stays, so that the columns line up.
fn content<'a>(entry: &'a str, mark: Option<&str>, is_marked: &mut bool) -> &'a str {
    let Some(content) = after_marker(entry) else { return entry.trim_start_matches(' ') };
    *is_marked = true;
    let first_cell = mark.filter(|mark| DELIMITERS.contains(mark)).and_then(|mark| entry.split_once(mark));
    if first_cell.is_some_and(|(cell, _)| is_number(cell)) { entry } else { content }
}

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
        Some(mark) if DELIMITERS.contains(&mark) || mark == " " => Cut::Everywhere(mark),
        Some(mark) => Cut::Once(mark),
        None => Cut::Nowhere,
    }
}

/// What two of the separators leave to do once a row is cut.
fn finish(row: &mut Row, separator: &Separator, cut: Cut) {
    if let (Cut::Once(" ("), [_, hint]) = (cut, &mut row.cells[..]) {
        *hint = hint.trim_end().trim_end_matches(')').to_string().into();
    }
    if *separator == Separator::Numbers
        && let Some(words) = numbered_words(row.text)
    {
        row.cells = words.into_iter().map(|(_, word)| word.into()).collect();
    }
}

/// Empty cells, or the rule under a table's heading.
fn is_blank(row: &Row) -> bool {
    row.text.chars().all(|c| c.is_whitespace() || ",;|-:".contains(c)) || (row.skipped.is_none() && row.width() == 0)
}

/// Whether a line has no separator, and so could be more of the hint above it.
fn is_loose(row: &Row, above: &Row) -> bool {
    row.cells.len() == 1 && row.skipped.is_none() && above.has_columns() && above.skipped.is_none()
}

fn loose_lines<'r, 'a>(rows: &'r [Row<'a>]) -> impl Iterator<Item = &'r Row<'a>> {
    rows.windows(2).filter(|pair| is_loose(&pair[1], &pair[0])).map(|pair| &pair[1])
}

/// A program writes a separator even before an empty hint. A person who types a list does not.
fn has_broken_hints(rows: &[Row], separator: &Separator) -> bool {
    let is_exported = matches!(separator, Separator::Tab | Separator::Other(_));
    let most_words = if is_exported { 1 } else { 3 };
    let is_text = |row: &&Row| row.cell(0).split_whitespace().nth(most_words).is_some() && !row.text.contains(" (");
    2 * loose_lines(rows).filter(is_text).count() >= loose_lines(rows).count()
}

fn join_loose_lines(rows: &mut Vec<Row>) {
    rows.dedup_by(|row, above| {
        let joins = is_loose(row, above);
        let last = above.width().saturating_sub(1);
        if let Some(hint) = above.cells.get_mut(last).filter(|_| joins) {
            hint.to_mut().extend([" ", row.text]);
        }
        joins
    });
}

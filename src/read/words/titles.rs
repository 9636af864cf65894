//! Tells a typed list's titles and notes from its rows.

use super::{names, outcome::Reason, sheet::Row};
use crate::text::case;

const MAX_TITLES: usize = 4;
/// A line of more words than this is a sentence.
const LONGEST_PHRASE: usize = 3;
/// The words that end a title such as "Spelling Test", or come before its number.
const LIST_NAMES: &str = "list word spelling vocabulary vocab test quiz week unit lesson";

/// Marks the rows that are titles and notes as skipped.
pub(super) fn skip(rows: &mut [Row], has_colon_hints: bool) {
    let titles = leading(rows);
    let first_marked = rows.iter().position(|row| row.is_marked).unwrap_or(0);
    let marked = rows.iter().filter(|row| row.is_marked).count();
    let is_numbered = marked > 1 && 2 * marked >= rows.len() - titles;
    let has_heading =
        rows.get(titles).is_some_and(|row| !row.is_marked && names::is_heading(row, rows.get(titles + 1)));
    for (index, row) in rows.iter_mut().enumerate() {
        let is_section = !has_colon_hints && !row.has_columns() && row.text.trim_end().ends_with(':');
        // Someone may have added a word, or a word and its hint, without its number.
        let is_added = || is_plain_word(row) || (index > first_marked && row.has_columns() && words(row.cell(0)) <= 2);
        let is_note =
            is_numbered && !row.is_marked && !(has_heading && index == titles) && (is_title(row.text) || !is_added());
        if index < titles || is_section || is_note {
            row.skipped = Some(Reason::Heading);
        }
    }
}

/// Such as "Spelling list", "Week 3:" or "Name: ____".
pub(super) fn is_title(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',');
    let names_a_list = || {
        let line = case::lower(line);
        let bare = line.trim_end_matches(|c: char| c.is_ascii_digit() || " #".contains(c));
        let (name, _) = line.split_once([',', ';', ':', '\t', '|', '-', '–', '=']).unwrap_or((bare, ""));
        let ends_in_name =
            |text: &str| text.split_whitespace().next_back().is_some_and(|last| names::is_among(last, LIST_NAMES));
        ends_in_name(bare) && line.contains(' ') && (name == bare || (bare != line && ends_in_name(name)))
    };
    // "shopping list" could be one of the words.
    let starts_as_a_title = !line.starts_with(char::is_lowercase)
        || line.split(' ').next().is_some_and(|first| names::is_among(first, LIST_NAMES));
    (line.ends_with(':') && line.contains(' '))
        || line.starts_with("sep=")
        || line.starts_with("# ")
        || (line.contains("___")
            && line.split_once(':').is_some_and(|(label, _)| names::is_among(&case::lower(label), "name date")))
        || (line.len() < 100 && starts_as_a_title && names_a_list())
}

/// How many titles stand at the top. Above a heading row, any line of one cell is a title.
fn leading(rows: &[Row]) -> usize {
    let top = &rows[..rows.len().saturating_sub(1).min(MAX_TITLES)];
    let is_sentence = |row: &Row| words(row.text) > LONGEST_PHRASE && row.text.trim_end().ends_with(['.', '!']);
    let is_instruction = |row: &Row| is_sentence(row) && !row.has_columns() && !rows.last().is_some_and(is_sentence);
    let count =
        |is_skipped: &dyn Fn(&Row) -> bool| top.iter().take_while(|row| !row.is_marked && is_skipped(row)).count();
    let above_heading = count(&|row| is_title(row.text) || (!row.has_columns() && !is_plain_word(row)));
    match rows.get(above_heading) {
        Some(row) if row.has_columns() && names::is_heading(row, None) => above_heading,
        _ => count(&|row| is_title(row.text) || is_instruction(row)),
    }
}

fn is_plain_word(row: &Row) -> bool {
    row.cell(0).starts_with(char::is_lowercase) && words(row.cell(0)) <= 2
}

fn words(text: &str) -> usize {
    text.split_whitespace().take(LONGEST_PHRASE + 1).count()
}

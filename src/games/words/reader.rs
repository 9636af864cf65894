//! Reads a word list as people type it and as spreadsheets save it.

use std::collections::HashMap;

use super::{
    Entry, Word, WordError,
    header::{Header, is_title},
    rows::{Cell, Row, Rows},
};
use crate::games::{
    case,
    number::grouped,
    text::{clipped, tidy},
};

pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_BYTES: usize = 1 << 20;

/// Why a whole list is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("This list is larger than the limit of 1 MiB.")]
    TooLarge,
    #[error("This list has more than the limit of {} entries.", grouped(MAX_ENTRIES))]
    TooMany,
    #[error(
        "Several lines are lists of single words, which could be separate entries or a word and its hints. \
         Put one word on each line, or add a heading row such as “Word, Hint”."
    )]
    Ambiguous,
}

/// Why one line gave no entry.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Reason {
    #[error("It is a heading.")]
    Heading,
    #[error("It repeats the word of line {0}.")]
    Repeat(usize),
    #[error("It opens a quotation mark that is never closed.")]
    OpenQuote,
    #[error("It has a hint but no word.")]
    NoWord,
    #[error(transparent)]
    NotAWord(WordError),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skipped {
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

/// A list as it was understood.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// Whether some row had cells beyond its word and hint.
    pub has_unused_columns: bool,
}

/// Reads a list.
///
/// ```
/// let reading = chalkbox::games::words::reader::read("1. chat - cat\n2. chien - dog").unwrap();
/// assert_eq!(reading.entries[1].hint, "dog");
/// ```
///
/// # Errors
/// When the list is past a limit, or could be read in two ways.
pub fn read(text: &str) -> Result<Reading, ListError> {
    if text.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    // Twice the limit leaves room for headings and skipped lines.
    let mut rows: Vec<Row> = Rows::new(&text).filter(|row| !is_blank(row)).take(2 * MAX_ENTRIES + 1).collect();
    if rows.len() > 2 * MAX_ENTRIES {
        return Err(ListError::TooMany);
    }
    let header = Header::find(&rows);
    if header.is_none() {
        spread_run_of_words(&mut rows)?;
    }

    // Where colons bring in no hints, a line such as "Animals:" labels a section.
    let has_colon_hints = rows.iter().any(|row| row.separator == ":" && row.filled().count() > 1 && !is_title(row));
    let mut reading = Reading::default();
    let mut first_lines: HashMap<String, usize> = HashMap::new();
    for row in &rows {
        let is_heading = header.is_some_and(|header| row.line <= header.line)
            || (reading.entries.is_empty() && rows.len() > 1 && is_title(row))
            || (!has_colon_hints && row.separator == ":" && row.filled().count() == 1);
        let entry = if is_heading { Err(Reason::Heading) } else { entry(row, header, &mut reading.has_unused_columns) };
        let entry = entry.and_then(|entry| match first_lines.get(&case::lower(entry.word.as_str())) {
            Some(&line) => Err(Reason::Repeat(line)),
            None => Ok(entry),
        });
        match entry {
            Ok(_) if reading.entries.len() == MAX_ENTRIES => return Err(ListError::TooMany),
            Ok(entry) => {
                first_lines.insert(case::lower(entry.word.as_str()), row.line);
                reading.entries.push(entry);
            }
            Err(reason) => reading.skipped.push(Skipped { line: row.line, text: clipped(row.text, 60), reason }),
        }
    }
    Ok(reading)
}

/// Empty cells, or the rule under a table's heading.
fn is_blank(row: &Row) -> bool {
    row.text.chars().all(|c| c.is_whitespace() || ",;|-:".contains(c))
        || (row.cells.is_some() && row.filled().count() == 0)
}

/// Gives each word of a line such as `cat, dog, ice cream, bird` a row of its own.
fn spread_run_of_words(rows: &mut Vec<Row>) -> Result<(), ListError> {
    let spaces = |cell: &Cell| word(&cell.text).ok().map(|word| word.as_str().matches(' ').count());
    let is_only_words = |row: &Row| row.filled().all(|cell| spaces(cell).is_some_and(|spaces| spaces <= 1));
    let is_run = |row: &Row| is_only_words(row) && row.filled().filter(|cell| spaces(cell) == Some(0)).count() >= 3;
    let wide: Vec<usize> =
        (0..rows.len()).filter(|&at| rows[at].filled().count() > 1 && !is_title(&rows[at])).collect();
    if !wide.iter().all(|&at| is_only_words(&rows[at])) || !wide.iter().any(|&at| is_run(&rows[at])) {
        return Ok(());
    }
    let [at] = wide[..] else { return Err(ListError::Ambiguous) };
    let (below, run) = (rows.split_off(at + 1), rows.remove(at));
    let alone = |cell: &Cell| Some(vec![Cell { text: cell.text.clone(), is_quoted: false }]);
    rows.extend(run.filled().map(|cell| Row { cells: alone(cell), ..run }));
    rows.extend(below);
    Ok(())
}

/// A word without the emphasis or the full stop around it.
fn word(text: &str) -> Result<Word, WordError> {
    Word::parse(text.trim().trim_matches('*').trim_end_matches('.'))
}

fn entry(row: &Row, header: Option<Header>, has_unused_columns: &mut bool) -> Result<Entry, Reason> {
    let cells = row.cells.as_deref().ok_or(Reason::OpenQuote)?;
    let is_number_or_empty = |cell: &&Cell| cell.text.trim().chars().all(|c| c.is_ascii_digit() || c == '.');
    let (word_at, hint_at, columns) = match header {
        Some(Header { word, hint: Some(hint), columns, .. }) => (word, hint, columns),
        _ => {
            let word = cells.iter().take_while(is_number_or_empty).count().min(cells.len() - 1);
            (word, word + 1, word + 2)
        }
    };
    let text = &cells.get(word_at).filter(|cell| !cell.text.trim().is_empty()).ok_or(Reason::NoWord)?.text;
    // A tag, as in "chat (m)", goes with the hint.
    let (text, tag) = text.split_at(text.find(" (").unwrap_or(text.len()));
    let word = word(text).map_err(Reason::NotAWord)?;

    let used = cells.iter().rposition(|cell| !cell.text.trim().is_empty()).map_or(0, |last| last + 1);
    let from_hint = cells.get(hint_at..used).unwrap_or_default();
    // A typed hint keeps its commas and semicolons. A spreadsheet would have quoted it.
    let runs_on =
        hint_at + 1 == columns && matches!(row.separator, "," | ";") && from_hint.iter().all(|c| !c.is_quoted);
    let parts: Vec<&str> = from_hint.iter().map(|cell| cell.text.as_str()).collect();
    let hint = match parts[..] {
        [hint] if row.separator == " (" => hint.trim_end().trim_end_matches(')').into(),
        _ if runs_on => parts.join(row.separator),
        _ => {
            // Tabs are also typed to line hints up, so an empty cell is passed over unless a heading claims it.
            let mut candidates = parts.iter().skip_while(|part| header.is_none() && part.trim().is_empty());
            let hint = candidates.next().copied().unwrap_or_default();
            *has_unused_columns |= hint_at > word_at && candidates.next().is_some();
            hint.into()
        }
    };
    Ok(Entry { word, hint: tidy(&format!("{tag} {hint}")) })
}

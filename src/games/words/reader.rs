//! Reads a word list as people type it and as spreadsheets save it.

use std::collections::HashMap;

use super::{
    Entry, Word, WordError,
    rows::{Cell, Row, Rows},
};
use crate::games::{
    number::grouped,
    text::{clipped, tidy},
};

pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_BYTES: usize = 1 << 20;

const MAX_TITLE_ROWS: usize = 4;
const WORD_HEADINGS: &str = "word term vocabulary vocab spelling answer mot french spanish german italian latin";
const HINT_HEADINGS: &str = "hint clue definition définition meaning description translation indice english";

/// Why a whole list is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("This list is larger than the limit of 1 MiB.")]
    TooLarge,
    #[error("This list has more than the limit of {} entries.", grouped(MAX_ENTRIES))]
    TooMany,
    #[error(
        "Every line has three or more single words, which could be separate entries or a word and its hints. \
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

/// Where a heading row puts the words and the hints.
#[derive(Clone, Copy)]
struct Columns {
    word: usize,
    hint: Option<usize>,
    count: usize,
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
    let header = find_header(&rows);
    if header.is_none() && !rows.is_empty() && rows.iter().all(is_run_of_words) {
        let [row] = &rows[..] else { return Err(ListError::Ambiguous) };
        rows = one_word_per_row(row);
    }

    let mut reading = Reading::default();
    let columns = header.map(|(_, columns)| columns);
    let mut first_lines: HashMap<String, usize> = HashMap::new();
    for row in &rows {
        let is_above_the_words = header.is_some_and(|(line, _)| row.line <= line);
        let entry = if is_above_the_words || (reading.entries.is_empty() && is_title(row)) {
            Err(Reason::Heading)
        } else {
            entry(row, columns, &mut reading.has_unused_columns).and_then(|entry| {
                match first_lines.get(&entry.word.as_str().to_lowercase()) {
                    Some(&line) => Err(Reason::Repeat(line)),
                    None => Ok(entry),
                }
            })
        };
        match entry {
            Ok(_) if reading.entries.len() == MAX_ENTRIES => return Err(ListError::TooMany),
            Ok(entry) => {
                first_lines.insert(entry.word.as_str().to_lowercase(), row.line);
                reading.entries.push(entry);
            }
            Err(reason) => reading.skipped.push(Skipped { line: row.line, text: clipped(row.text, 60), reason }),
        }
    }
    Ok(reading)
}

fn filled<'a>(row: &'a Row) -> impl Iterator<Item = &'a Cell> {
    row.cells.iter().flatten().filter(|cell| !cell.text.trim().is_empty())
}

/// Empty cells, or the rule under a table's heading.
fn is_blank(row: &Row) -> bool {
    row.text.chars().all(|c| c.is_whitespace() || ",;|-:".contains(c))
        || (row.cells.is_some() && filled(row).count() == 0)
}

fn is_title(row: &Row) -> bool {
    let text = row.text.trim_end();
    (text.ends_with(':') && text.contains(' ')) || text.starts_with("sep=")
}

/// A row such as `cat, dog, bird`.
fn is_run_of_words(row: &Row) -> bool {
    filled(row).count() >= 3
        && filled(row).all(|cell| Word::parse(&cell.text).is_ok_and(|word| !word.as_str().contains(' ')))
}

fn one_word_per_row<'a>(row: &Row<'a>) -> Vec<Row<'a>> {
    let alone = |cell: &Cell| Some(vec![Cell { text: cell.text.clone(), is_quoted: false }]);
    filled(row).map(|cell| Row { cells: alone(cell), ..*row }).collect()
}

/// The line and columns of the heading row. One that names both columns may stand below a few lines of title.
fn find_header(rows: &[Row]) -> Option<(usize, Columns)> {
    rows.iter().take(MAX_TITLE_ROWS + 1).enumerate().find_map(|(index, row)| {
        let columns = heading(row)?;
        let is_title_above = |above: &Row| filled(above).count() < 2 || entry(above, None, &mut false).is_err();
        let is_certain = columns.hint.is_some() && rows[..index].iter().filter(|row| !is_title_above(row)).count() <= 1;
        (is_certain || (rows.len() > 1 && rows[..index].iter().all(is_title))).then_some((row.line, columns))
    })
}

fn heading(row: &Row) -> Option<Columns> {
    let cells = row.cells.as_ref()?;
    let column = |headings: &str| {
        cells.iter().position(|cell| {
            let name = tidy(&cell.text).to_lowercase();
            headings.split(' ').any(|heading| heading == name.strip_suffix('s').unwrap_or(&name))
        })
    };
    let hint = column(HINT_HEADINGS);
    // With no heading for hints beside it, any other name could well be an entry.
    let word = if hint.is_some() { column(WORD_HEADINGS)? } else { column("word")? };
    (hint.is_some() || filled(row).count() == 1).then_some(Columns { word, hint, count: cells.len() })
}

fn entry(row: &Row, columns: Option<Columns>, has_unused_columns: &mut bool) -> Result<Entry, Reason> {
    let cells = row.cells.as_deref().ok_or(Reason::OpenQuote)?;
    let is_number_or_empty = |cell: &&Cell| cell.text.trim().chars().all(|c| c.is_ascii_digit() || c == '.');
    let (word_at, hint_at, count) = match columns {
        Some(Columns { word, hint: Some(hint), count }) => (word, hint, count),
        _ => {
            let word = cells.iter().take_while(is_number_or_empty).count().min(cells.len() - 1);
            (word, word + 1, word + 2)
        }
    };
    let word = cells.get(word_at).filter(|cell| !cell.text.trim().is_empty()).ok_or(Reason::NoWord)?;
    let word = Word::parse(&word.text).map_err(Reason::NotAWord)?;

    let used = cells.iter().rposition(|cell| !cell.text.trim().is_empty()).map_or(0, |last| last + 1);
    let from_hint = cells.get(hint_at..used).unwrap_or_default();
    // A typed hint keeps its commas and semicolons. A spreadsheet would have quoted it.
    let runs_on = hint_at + 1 == count && matches!(row.separator, "," | ";") && from_hint.iter().all(|c| !c.is_quoted);
    let parts: Vec<&str> = from_hint.iter().map(|cell| cell.text.as_str()).collect();
    let hint = match parts[..] {
        [hint] if row.separator == " (" => hint.trim_end().trim_end_matches(')').into(),
        _ if runs_on => parts.join(row.separator),
        _ => {
            // Tabs are also typed to line hints up, so an empty cell is passed over unless a heading claims it.
            let mut candidates = parts.iter().skip_while(|part| columns.is_none() && part.trim().is_empty());
            let hint = candidates.next().copied().unwrap_or_default();
            *has_unused_columns |= hint_at > word_at && candidates.next().is_some();
            hint.into()
        }
    };
    Ok(Entry { word, hint: tidy(&hint) })
}

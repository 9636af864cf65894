//! Makes entries of a sheet's rows, and says why any row gives none.

use std::{
    borrow::Cow,
    collections::{HashMap, hash_map},
};

use super::{
    choices::WordColumn,
    columns::Layout,
    markers::is_number,
    outcome::{ListError, Reading, Reason, Skipped},
    sheet::{MAX_ROWS, Row, Sheet},
};
use crate::{
    rules::words::{Entry, Word, entry::MAX_ENTRIES},
    text::{case, clipped, spreadsheet::with_formula, tidy},
};

const SHOWN_CHARACTERS: usize = 60;

pub(super) fn of(sheet: &Sheet, layout: &Layout) -> Result<Reading, ListError> {
    let mut list = List::default();
    for row in &sheet.rows {
        match (&row.skipped, layout.word) {
            (Some(reason), _) => list.add(row.line, row.text, Err(reason.clone()))?,
            (None, WordColumn::At(column)) => {
                let word = cell(row, column, layout);
                let hint = layout.hint.map(|hint| cell(row, hint, layout));
                let shown = if row.text.is_empty() { &word } else { row.text };
                list.add(row.line, shown, entry(&word, &hint.unwrap_or_default()))?;
                list.reading.has_unused_columns |= has_unused_column(row, column, layout, &sheet.reserved);
            }
            (None, WordColumn::Every) => {
                let cells =
                    (0..row.cells.len()).filter(|column| !sheet.reserved.contains(column)).map(|at| row.cell(at));
                for cell in cells.filter(|cell| !cell.is_empty() && !is_number(cell)) {
                    list.add(row.line, cell, entry(cell, ""))?;
                }
            }
        }
    }
    Ok(list.reading)
}

#[derive(Default)]
struct List {
    reading: Reading,
    /// The line of each word, in small letters.
    lines: HashMap<String, usize>,
}

impl List {
    fn add(&mut self, line: usize, text: &str, entry: Result<Entry, Reason>) -> Result<(), ListError> {
        let entry = entry.and_then(|entry| match self.lines.entry(case::name_key(entry.word.as_str())) {
            hash_map::Entry::Occupied(first) => Err(Reason::Repeat(*first.get())),
            hash_map::Entry::Vacant(place) => {
                place.insert(line);
                Ok(entry)
            }
        });
        let Reading { entries, skipped, .. } = &mut self.reading;
        match entry {
            Ok(entry) => entries.push(entry),
            Err(reason) => skipped.push(Skipped { line, text: clipped(text, SHOWN_CHARACTERS), reason }),
        }
        let is_too_many = entries.len() > MAX_ENTRIES || entries.len() + skipped.len() > MAX_ROWS;
        if is_too_many { Err(ListError::TooMany) } else { Ok(()) }
    }
}

fn cell<'r>(row: &'r Row, column: usize, layout: &Layout) -> Cow<'r, str> {
    let is_last = column + 1 == layout.captions.len();
    let text: Cow<str> = match row.joiner.filter(|_| is_last && row.width() > column + 1) {
        Some(joiner) => row.cells[column..row.width()].join(joiner).into(),
        None => row.cell(column).into(),
    };
    if layout.is_guarded && text.contains('\'') { with_formula(&text).into() } else { text }
}

fn entry(word: &str, hint: &str) -> Result<Entry, Reason> {
    if word.is_empty() {
        return Err(Reason::NoWord);
    }
    let word = tidy(word);
    // A tag, as in "chat (m)", goes with the hint.
    let tag_start = word.match_indices('(').map(|(at, _)| at).find(|&at| word[..at].ends_with(' '));
    let (word, tag) = word.split_at(tag_start.unwrap_or(word.len()));
    let word = Word::parse(word.trim().trim_matches('*').trim_end_matches(['.', ' '])).map_err(Reason::NotAWord)?;
    Ok(Entry { word, hint: if tag.is_empty() { tidy(hint) } else { tidy(&format!("{tag} {hint}")) } })
}

fn has_unused_column(row: &Row, word: usize, layout: &Layout, reserved: &[usize]) -> bool {
    let width = if row.joiner.is_some() { layout.captions.len() } else { row.cells.len() };
    let is_used = |column: usize| column == word || Some(column) == layout.hint || reserved.contains(&column);
    (0..width).any(|column| !is_used(column) && !row.cell(column).is_empty() && !is_number(row.cell(column)))
}

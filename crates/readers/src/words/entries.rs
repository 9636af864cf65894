//! Turns a grid's rows into entries, and says why any row is left out.

use std::{
    borrow::Cow,
    collections::{HashMap, hash_map},
};

use games::words::{Entry, MAX_ENTRIES, MAX_HINT_CHARACTERS, Word, is_syllable};
use text::{case, clipped, spreadsheet::with_formula, tidy};

use super::{
    choices::WordColumn,
    columns::Layout,
    grid::{MAX_ROWS, Row},
    marks::is_number,
    outcome::{ListError, Reading, Reason, Skipped},
};

const SHOWN_CHARACTERS: usize = 60;

pub(super) fn read<'r>(rows: impl IntoIterator<Item = &'r Row<'r>>, layout: &Layout) -> Result<Reading, ListError> {
    let mut list = ListBuilder::default();
    for row in rows {
        match (&row.skipped, layout.word) {
            (Some(reason), _) => list.add(row.line, row.shown(), Err(reason.clone()))?,
            (None, WordColumn::At(column)) => {
                let word = cell(row, column, layout);
                let hint = layout.hint.map(|hint| cell(row, hint, layout));
                list.add(row.line, row.shown(), entry(&word, &hint.unwrap_or_default()))?;
                list.reading.has_unused_columns |= has_unused_column(row, column, layout);
            }
            (None, WordColumn::Every) => {
                let cells =
                    (0..row.cells.len()).filter(|column| !layout.reserved.contains(column)).map(|at| row.cell(at));
                for cell in cells.filter(|cell| !cell.is_empty() && !is_number(cell)) {
                    list.add(row.line, cell, entry(cell, ""))?;
                }
            }
        }
    }
    Ok(list.reading)
}

#[derive(Default)]
struct ListBuilder {
    reading: Reading,
    /// The line on which each word and hint first stood. `cat` alone counts as a repeat of `cat, a pet`.
    lines: HashMap<(String, String), usize>,
}

impl ListBuilder {
    fn add(&mut self, line: usize, text: &str, entry: Result<Entry, Reason>) -> Result<(), ListError> {
        let entry = entry.and_then(|entry| {
            let word = case::name_key(entry.word.as_str());
            match self.lines.entry((word.clone(), case::name_key(&entry.hint))) {
                hash_map::Entry::Occupied(first) => return Err(Reason::Repeat(*first.get())),
                hash_map::Entry::Vacant(place) => place.insert(line),
            };
            self.lines.entry((word, String::new())).or_insert(line);
            Ok(entry)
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

/// A cell's text. The last column takes back any cells that were cut from it, as in `cat, small, furry`.
fn cell<'r>(row: &'r Row, column: usize, layout: &Layout) -> Cow<'r, str> {
    let is_last = column + 1 == layout.captions.len();
    let text: Cow<str> = match row.joiner.filter(|_| is_last && row.width() > column + 1) {
        Some(joiner) => row.cells[column..row.width()].join(joiner).into(),
        None => row.cell(column).into(),
    };
    if layout.is_own_export && text.contains('\'') { with_formula(&text).into() } else { text }
}

fn entry(word: &str, hint: &str) -> Result<Entry, Reason> {
    if word.is_empty() {
        return Err(Reason::NoWord);
    }
    let word = tidy(&without_readings(word));
    // A tag, as in "chat (m)" or "cat [kæt]", goes with the hint.
    let is_tag = |&(at, bracket): &(usize, &str)| word[..at].ends_with(' ') || (bracket == "（" && at > 0);
    let tag_start = word.match_indices(['(', '[', '（']).find(is_tag).map(|(at, _)| at);
    let (word, tag) = word.split_at(tag_start.unwrap_or(word.len()));
    let word = Word::parse(word.trim().trim_matches('*').trim_end_matches(['.', ' '])).map_err(Reason::NotAWord)?;
    let hint = if tag.is_empty() { tidy(hint) } else { tidy(&format!("{tag} {hint}")) };
    Ok(Entry { word, hint: clipped(&hint, MAX_HINT_CHARACTERS) })
}

/// Removes the readings that Japanese flashcards add: `お 母[かあ]さん` becomes `お母さん`.
fn without_readings(word: &str) -> String {
    let mut plain = String::new();
    let mut rest = word;
    while let Some((before, after)) = rest.split_once('[').filter(|(before, _)| before.ends_with(is_syllable))
        && let Some((_, after)) = after.split_once(']')
    {
        plain.extend(before.split(' '));
        rest = after;
    }
    plain + rest
}

fn has_unused_column(row: &Row, word: usize, layout: &Layout) -> bool {
    let width = if row.joiner.is_some() { layout.captions.len() } else { row.cells.len() };
    let is_used = |column: usize| column == word || Some(column) == layout.hint || layout.reserved.contains(&column);
    (0..width).any(|column| !is_used(column) && !row.cell(column).is_empty() && !is_number(row.cell(column)))
}

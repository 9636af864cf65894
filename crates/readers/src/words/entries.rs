//! Turns a grid's rows into entries, and says why any row is left out.

use std::{
    borrow::Cow,
    collections::{HashMap, hash_map},
};

use games::words::{Entry, MAX_ENTRIES, MAX_HINT_CHARACTERS, Word, is_syllable};
use text::{case, clipped, spreadsheet::with_formula, tidy};

use super::{
    choices::Role,
    columns::Layout,
    grid::{MAX_ROWS, Row},
    marks::{BULLETS, is_number},
    outcome::{ListError, Reading, Reason, Skipped},
};

const SHOWN_CHARACTERS: usize = 60;

/// `pairs` has each column of words to read, with that of its hints. One is read to its end before the next.
pub(super) fn read(rows: &[&Row], layout: &Layout, pairs: &[(usize, Option<usize>)]) -> Result<Reading, ListError> {
    let mut list = ListBuilder::default();
    for (index, &(column, hint)) in pairs.iter().enumerate().take(if layout.is_run { 1 } else { pairs.len() }) {
        for row in rows {
            match &row.skipped {
                Some(reason) if index == 0 => list.add(row.line, row.shown(), Err(reason.clone()))?,
                Some(_) => {}
                None if layout.is_run => {
                    let columns =
                        (0..row.cells.len()).filter(|&column| layout.roles.get(column) != Some(&Role::LeftOut));
                    for cell in
                        columns.map(|column| row.cell(column)).filter(|cell| !cell.is_empty() && !is_number(cell))
                    {
                        let entry = list.entry(cell, "", layout);
                        list.add(row.line, cell, entry)?;
                    }
                }
                None => {
                    let word = cell(row, column, layout);
                    let hint = hint.map(|hint| cell(row, hint, layout)).unwrap_or_default();
                    // One of several columns may be shorter than the others.
                    if pairs.len() == 1 || !word.is_empty() || !hint.is_empty() {
                        let entry = list.entry(&word, &hint, layout);
                        list.add(row.line, if pairs.len() == 1 { row.shown() } else { &word }, entry)?;
                    }
                }
            }
        }
    }
    Ok(list.reading)
}

/// A row's cell in each column.
pub(super) fn cells<'r>(row: &'r Row, layout: &'r Layout) -> impl Iterator<Item = Cow<'r, str>> {
    (0..layout.roles.len())
        .map(|column| if row.cells.is_empty() && column == 0 { row.text.into() } else { cell(row, column, layout) })
}

#[derive(Default)]
struct ListBuilder {
    reading: Reading,
    /// The line on which each word and hint first stood. `cat` alone counts as a repeat of `cat, a pet`.
    lines: HashMap<(String, String), usize>,
}

impl ListBuilder {
    fn entry(&mut self, word: &str, hint: &str, layout: &Layout) -> Result<Entry, Reason> {
        if word.is_empty() {
            return Err(Reason::NoWord);
        }
        let word = tidy(&without_readings(word));
        let tag_start = tag_start(&word, hint);
        self.reading.has_tags |= tag_start.is_some();
        let (word, tag) = word.split_at(tag_start.filter(|_| layout.moves_tags).unwrap_or(word.len()));
        let is_decoration = |c: char| ". ".contains(c) || (BULLETS.contains(c) && !"-–·・".contains(c));
        let word = Word::parse(word.trim_start_matches(['*', ' ']).trim_end_matches(is_decoration))
            .map_err(Reason::NotAWord)?;
        let hint = if tag.is_empty() { tidy(hint) } else { tidy(&format!("{tag} {hint}")) };
        Ok(Entry { word, hint: clipped(&hint, MAX_HINT_CHARACTERS) })
    }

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

/// Where a tag at the end of a word starts, as in "chat (m)" or "cat [kæt]". A typed line that has no other hint
/// may go on after it, as "run (verb) to move fast" does.
fn tag_start(word: &str, hint: &str) -> Option<usize> {
    let is_tag = |&(at, bracket): &(usize, &str)| word[..at].ends_with(' ') || (bracket == "（" && at > 0);
    word.match_indices(['(', '[', '（']).find(is_tag).map(|(at, _)| at).filter(|&at| {
        (hint.is_empty() && word[at..].starts_with('(')) || word.trim_end_matches('.').ends_with([')', ']', '）'])
    })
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

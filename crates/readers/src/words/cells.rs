//! Cuts one entry into cells. Any cell may be quoted, as in CSV.

use std::collections::BTreeMap;

use csv_core::{Reader, ReaderBuilder, Terminator};

use super::{grid::Row, outcome::Reason};

/// How an entry is cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut<'m> {
    Nowhere,
    /// Only where the mark first occurs, so that `noon: 12:00` keeps its hint whole.
    Once(&'m str),
    Everywhere(&'m str),
}

pub(super) struct Cutter<'e> {
    /// The mark that ends an entry.
    end: &'e str,
    /// A parser is slow to build, so there is one for each delimiter that has been met.
    parsers: BTreeMap<u8, Reader>,
    buffer: Vec<u8>,
}

impl<'e> Cutter<'e> {
    pub fn new(end: &'e str) -> Self {
        Self { end, parsers: BTreeMap::new(), buffer: Vec::new() }
    }

    /// The text up to the first end mark. The real entry is longer if that mark is inside a quoted cell.
    pub fn entry<'a>(&self, text: &'a str) -> &'a str {
        &text[..find(text, self.end).unwrap_or(text.len())]
    }

    /// Gives `row` the cells of the entry that `text` starts with, or skips the row if a quotation mark is never
    /// closed. Returns the rest of the text, starting with the mark that ends the entry.
    pub fn cut<'a>(&mut self, mut text: &'a str, cut: Cut, row: &mut Row<'a>) -> &'a str {
        let mut length = self.entry(text).len();
        let after_entry = &text[length..];
        loop {
            let mark = match cut {
                Cut::Everywhere(mark) => Some(mark),
                Cut::Once(mark) if row.cells.is_empty() => Some(mark),
                _ => None,
            };
            let cell_end = |from: usize, length: usize| {
                mark.and_then(|mark| find(&text[from..length], mark)).map_or(length, |at| from + at)
            };
            let plain = &text[..cell_end(0, length)];
            let indent = plain.len() - plain.trim_start().len();
            let opens_quote = plain[indent..].starts_with('"');
            let quoted = if opens_quote { self.quoted(&text[indent..], mark.unwrap_or(self.end)) } else { None };
            let quoted = quoted.and_then(|(content, quoted_length)| {
                let closed = indent + quoted_length;
                let length = if closed > length { closed + self.entry(&text[closed..]).len() } else { length };
                let end = cell_end(closed, length);
                // In `cat, "meow", it says`, the marks are part of a typed hint.
                let is_typed = indent > 0
                    && !row.has_quotes
                    && [", ", "; "].iter().any(|mark| text[end..length].starts_with(mark));
                (text[closed..end].trim().is_empty() && !is_typed).then_some((content, end, length))
            });
            let (cell, end) = match quoted {
                Some((content, end, longer)) => {
                    row.has_quotes = true;
                    length = longer;
                    (content.into(), end)
                }
                None if opens_quote && !text[indent + 1..length].contains('"') => {
                    row.cells.clear();
                    row.skipped = Some(Reason::OpenQuote);
                    return after_entry;
                }
                None => (plain.into(), plain.len()),
            };
            row.cells.push(cell);
            let next = end + mark.map_or(0, str::len);
            if end == length {
                return &text[end..];
            }
            text = &text[next..];
            length -= next;
        }
    }

    /// The content and length of the quoted cell that `text` starts with. Returns `None` unless it is valid CSV.
    fn quoted(&mut self, text: &str, mark: &str) -> Option<(String, usize)> {
        let delimiter = mark.trim_start_matches(' ').bytes().next().unwrap_or(b' ');
        let end = Terminator::Any(self.end.bytes().next()?);
        let build = || ReaderBuilder::new().delimiter(delimiter).terminator(end).build();
        let parser = self.parsers.entry(delimiter).or_insert_with(build);
        self.buffer.resize(self.buffer.len().max(text.len() + 1), 0);
        parser.reset();
        let (_, _, written) = parser.read_field(text.as_bytes(), &mut self.buffer);
        let content = str::from_utf8(&self.buffer[..written]).ok()?;
        // The parser forgives anything after a closing mark, but only spaces should be forgiven.
        [content, content.trim_end()].into_iter().find_map(|content| {
            let requoted = format!("\"{}\"", content.replace('"', "\"\""));
            text.starts_with(&requoted).then(|| (content.into(), requoted.len()))
        })
    }
}

/// `str::find`, but quicker for a one-byte mark: setting up a string search costs more than scanning a short cell.
fn find(text: &str, mark: &str) -> Option<usize> {
    match mark.as_bytes() {
        [only] => text.bytes().position(|byte| byte == *only),
        _ => text.find(mark),
    }
}

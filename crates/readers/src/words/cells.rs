//! Cuts one entry into cells, of which any may be quoted as in CSV.

use std::borrow::Cow;

use csv_core::{Reader, ReaderBuilder, Terminator};

/// How an entry is cut.
#[derive(Clone, Copy, PartialEq)]
pub enum Cut<'m> {
    Nowhere,
    /// At the first of these marks. The hint may hold more.
    Once(&'m str),
    Everywhere(&'m str),
}

pub struct Cells<'a> {
    pub cells: Vec<Cow<'a, str>>,
    pub has_quotes: bool,
    /// What follows the entry, from its end mark on.
    pub rest: &'a str,
}

pub struct Cutter<'e> {
    /// The mark that ends an entry.
    end: &'e str,
    /// A parser is slow to build, so there is one for each delimiter that has been met.
    parsers: Vec<(u8, Reader)>,
    buffer: Vec<u8>,
}

impl<'e> Cutter<'e> {
    pub fn new(end: &'e str) -> Self {
        Self { end, parsers: Vec::new(), buffer: Vec::new() }
    }

    /// The entry that `text` starts with, were none of it quoted.
    pub fn entry<'a>(&self, text: &'a str) -> &'a str {
        &text[..find(text, self.end).unwrap_or(text.len())]
    }

    /// The cells of the entry that `text` starts with. There are none if a quotation mark is never closed.
    pub fn cut<'a>(&mut self, mut text: &'a str, cut: Cut) -> Option<Cells<'a>> {
        let mut cells = Vec::new();
        let mut has_quotes = false;
        let mut length = self.entry(text).len();
        loop {
            let mark = match cut {
                Cut::Everywhere(mark) => Some(mark),
                Cut::Once(mark) if cells.is_empty() => Some(mark),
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
                let is_typed =
                    indent > 0 && !has_quotes && [", ", "; "].iter().any(|mark| text[end..length].starts_with(mark));
                (text[closed..end].trim().is_empty() && !is_typed).then_some((content, end, length))
            });
            let (cell, end) = match quoted {
                Some((content, end, longer)) => {
                    has_quotes = true;
                    length = longer;
                    (content.into(), end)
                }
                None if opens_quote && !text[indent + 1..length].contains('"') => return None,
                None => (plain.into(), plain.len()),
            };
            cells.push(cell);
            let next = end + mark.map_or(0, str::len);
            if end == length {
                return Some(Cells { cells, has_quotes, rest: &text[end..] });
            }
            text = &text[next..];
            length -= next;
        }
    }

    /// The content and length of a properly quoted cell. Quotation marks in a sentence do not make one.
    fn quoted(&mut self, text: &str, mark: &str) -> Option<(String, usize)> {
        let delimiter = mark.trim_start_matches(' ').bytes().next().unwrap_or(b' ');
        if !self.parsers.iter().any(|parser| parser.0 == delimiter) {
            let end = Terminator::Any(self.end.bytes().next()?);
            self.parsers.push((delimiter, ReaderBuilder::new().delimiter(delimiter).terminator(end).build()));
        }
        let (_, parser) = self.parsers.iter_mut().find(|parser| parser.0 == delimiter)?;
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

/// Setting up a search for a string costs more than searching a short cell for one byte.
fn find(text: &str, mark: &str) -> Option<usize> {
    match mark.as_bytes() {
        [only] => text.bytes().position(|byte| byte == *only),
        _ => text.find(mark),
    }
}

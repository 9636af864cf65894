//! Cuts a typed or exported list into rows of cells.
//!
//! A word cannot hold a separator, so each row's first separator is the one that it uses.

use csv_core::{Reader, ReaderBuilder};

/// Of two that start in the same place, the one listed first wins.
const SEPARATORS: [&str; 16] =
    ["\t", ",", ";", ":", "|", "=>", "=", " -> ", " -- ", "--", " -", "- ", "–", "—", "→", " / "];
const BULLETS: &str = "-*•·–◦▪●○■□☐✓‣\u{f0a7}\u{f0b7}";
/// The separators that a spreadsheet writes, with which a row can have more than two cells.
const DELIMITERS: [u8; 4] = *b"\t,;|";
/// A line of more bytes than this was not printed in columns.
const WIDEST_PAGE: usize = 300;

/// One line, or several where a quoted cell runs on.
pub(super) struct Row<'a> {
    pub line: usize,
    /// The row's first line, as typed.
    pub text: &'a str,
    pub separator: &'static str,
    /// There are none when a quotation mark is never closed.
    pub cells: Option<Vec<Cell>>,
}

impl Row<'_> {
    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().flatten().filter(|cell| !cell.text.trim().is_empty())
    }
}

pub(super) struct Cell {
    pub text: String,
    pub is_quoted: bool,
}

/// The rows of a text whose lines end in `\n`.
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    readers: [Reader; DELIMITERS.len()],
    buffer: Vec<u8>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        let readers = DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build());
        Self { rest: text, line: 1, readers, buffer: vec![0; text.len() + 1] }
    }

    /// The cells at the start of `text`, and what follows their row.
    fn cells(&mut self, mut text: &'a str, separator: &str) -> Option<(Vec<Cell>, &'a str)> {
        let delimiter = DELIMITERS.iter().position(|&delimiter| separator.as_bytes() == [delimiter]);
        let (mut cells, mut line_end) = (Vec::new(), first_line(text).len());
        loop {
            let line = &text[..line_end];
            let may_split = !separator.is_empty() && (delimiter.is_some() || cells.is_empty());
            let cell_end = |from: usize, line: &str| {
                line[from..].find(separator).filter(|_| may_split).map_or(line.len(), |end| from + end)
            };
            let plain = &line[..cell_end(0, line)];
            let indent = plain.len() - plain.trim_start().len();
            let end = match self.quoted(&text[indent..], delimiter.unwrap_or(0)) {
                Some((content, length)) => {
                    cells.push(Cell { text: content, is_quoted: true });
                    if indent + length > line_end {
                        line_end = indent + length + first_line(&text[indent + length..]).len();
                    }
                    cell_end(indent + length, &text[..line_end])
                }
                None if plain[indent..].starts_with('"') && !line[indent + 1..].contains('"') => return None,
                None => {
                    cells.push(Cell { text: plain.into(), is_quoted: false });
                    plain.len()
                }
            };
            if end == line_end {
                return Some((cells, &text[end..]));
            }
            text = &text[end + separator.len()..];
            line_end -= end + separator.len();
        }
    }

    /// The content and length of a properly quoted cell. Quotation marks in a sentence do not make one.
    fn quoted(&mut self, text: &str, delimiter: usize) -> Option<(String, usize)> {
        if !text.starts_with('"') {
            return None;
        }
        let reader = &mut self.readers[delimiter];
        reader.reset();
        let (_, _, written) = reader.read_field(text.as_bytes(), &mut self.buffer);
        let content = str::from_utf8(&self.buffer[..written]).ok()?;
        // The parser forgives anything after a closing mark, but only spaces should be forgiven.
        [content, content.trim_end()].into_iter().find_map(|content| {
            let requoted = format!("\"{}\"", content.replace('"', "\"\""));
            text.starts_with(&requoted).then(|| (content.into(), requoted.len()))
        })
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (start, text) = (self.rest, first_line(self.rest));
        if let Some((word, rest)) = first_column(text) {
            self.rest = &start[text.len() - rest.len()..];
            let cells = Some(vec![Cell { text: word.into(), is_quoted: false }]);
            return Some(Row { line: self.line, text, separator: "", cells });
        }
        let content = without_marker(text);
        let separator = separator_of(content);
        let read = self.cells(&start[text.len() - content.len()..], separator);
        let (cells, rest) = read.map_or((None, &start[text.len()..]), |(cells, rest)| (Some(cells), rest));
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
        let line = self.line;
        self.line += start[..start.len() - self.rest.len()].bytes().filter(|&byte| byte == b'\n').count();
        Some(Row { line, text, separator, cells })
    }
}

fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// The first word of a line such as `1. cat  6. dog`, from a list printed in columns, and the columns after it.
fn first_column(line: &str) -> Option<(&str, &str)> {
    if line.len() > WIDEST_PAGE {
        return None;
    }
    let number = |text: &str| text.split_once(['.', ')'])?.0.trim_start().parse::<usize>().ok();
    let content = without_marker(line);
    let (word, rest) = content.split_at(content.find(|c: char| c.is_ascii_digit())?);
    let is_bare_word = word.ends_with([' ', '\t']) && separator_of(word.trim_end()).is_empty();
    (is_bare_word && number(line)? < number(rest)?).then_some((word, rest))
}

fn separator_of(line: &str) -> &'static str {
    let found = SEPARATORS.iter().filter_map(|&separator| Some((line.find(separator)?, separator)));
    let first = found.min_by_key(|&(at, _)| at);
    let closes_the_line =
        |&open: &usize| line[open..].find(')').is_some_and(|close| line[open + close..].trim() == ")");
    match (first, line.find(" (").filter(closes_the_line)) {
        (Some((at, separator)), bracket) if bracket.is_none_or(|open| at < open) => separator,
        (_, Some(_)) => " (",
        // A wide gap separates only where nothing else does, as it may be there to line up dashes.
        _ if line.trim_end().contains("   ") => "   ",
        _ => "",
    }
}

/// A line without the bullet or number, such as `3.`, `(3)` or `c)`, that it starts with.
fn without_marker(line: &str) -> &str {
    let trimmed = line.trim_start_matches(' ');
    let numbered = trimmed.strip_prefix(['(', '#']).unwrap_or(trimmed);
    let after_digits = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match numbered.as_bytes() {
        [b'0'..=b'9', ..] => {
            let closed = after_digits.strip_prefix(['.', ')', ':', ' ', '-']);
            closed.map(|rest| rest.strip_prefix(['-', '–', ')']).unwrap_or(rest))
        }
        // The "o" is a word processor's hollow bullet, pasted as plain text.
        [b'a'..=b'z' | b'A'..=b'Z', b')' | b'.', b' ' | b'\t', ..] | [b'o', b'\t', ..] => Some(&numbered[2..]),
        _ => trimmed.strip_prefix(|c| BULLETS.contains(c)),
    };
    rest.map_or(trimmed, str::trim_start)
}

//! Splits a row into cells, and reads each as an integer.

use super::{MAX_CELLS, ReadError, Span};
use crate::games::number::plain_integer;

/// Beyond this, a float is no longer exact.
const MAX_EXPONENT: usize = 15;
const RULES: [char; 5] = ['|', '│', '┃', '║', '&'];

/// Whether a character is part of a frame or of a tall bracket, drawn at the end of a row.
pub(super) fn is_frame(character: char) -> bool {
    RULES.contains(&character) || ('⎛'..='⎭').contains(&character)
}

/// What stands between a row's cells. Where a row has several of these, the earliest listed wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    Rule,
    Tab,
    Semicolon,
    Comma,
    Space,
}

impl Separator {
    /// The separator of `row`. In code, a tab is only padding.
    pub fn of(row: &str, is_code: bool) -> Self {
        // The start of a row is enough to tell, and spares a second pass over a long one.
        let is_indented = row.starts_with('\t') && !is_code;
        let row = row.trim_matches(|c: char| c.is_whitespace() || is_frame(c));
        let row = row[..row.floor_char_boundary(200)].trim_end_matches([',', ';']);
        let (mut is_quoted, mut previous) = (false, ' ');
        let kinds = row.chars().map(|character| {
            is_quoted ^= character == '"';
            let follows_separator = matches!(std::mem::replace(&mut previous, character), ',' | ';');
            match character {
                _ if is_quoted => Self::Space,
                '\t' if !is_code && !follows_separator => Self::Tab,
                ';' => Self::Semicolon,
                ',' => Self::Comma,
                _ if RULES.contains(&character) => Self::Rule,
                _ => Self::Space,
            }
        });
        match kinds.min().unwrap_or(Self::Space) {
            // In "1,000 2,000" the commas mark thousands.
            Self::Comma if row.contains(' ') && row.split_whitespace().all(|cell| plain_integer(cell).is_some()) => {
                Self::Space
            }
            Self::Space if is_indented && !row.contains(char::is_whitespace) => Self::Tab,
            separator => separator,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rule => "a table",
            Self::Tab => "tab-separated",
            Self::Semicolon => "semicolon-separated",
            Self::Comma => "comma-separated",
            Self::Space => "space-separated",
        }
    }

    fn byte(self) -> u8 {
        match self {
            Self::Rule => b'|',
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Space => b' ',
        }
    }

    fn matches(self, character: char) -> bool {
        match self {
            Self::Rule => RULES.contains(&character),
            // The narrow space stands between thousands.
            Self::Space => character.is_whitespace() && character != '\u{202f}',
            _ => character == char::from(self.byte()),
        }
    }

    /// The first cell of `row` without its padding, and what follows that cell's separator.
    pub fn split(self, row: &str) -> (&str, &str) {
        let row = if self == Self::Space { row.trim_start() } else { row };
        let mut is_quoted = false;
        let (cell, rest) = row
            .split_once(|character| {
                is_quoted ^= character == '"';
                !is_quoted && self.matches(character)
            })
            .unwrap_or_else(|| row.split_at(row.len()));
        (cell.trim(), rest)
    }

    /// `row` without the empty cells and padding at its ends, and how many empty cells it started with.
    pub fn trim(self, row: &str) -> (&str, usize) {
        let is_padding = |c: char| c.is_whitespace() || is_frame(c) || self.matches(c);
        let mut row = row.trim_end_matches(|c| is_padding(c) || c == ',' || c == ';');
        while let Some(rest) = row.strip_suffix("\"\"") {
            row = rest.trim_end_matches(|c| self.matches(c));
        }
        let content = row.trim_start_matches(is_padding);
        let lead = &row[..row.len() - content.len()];
        (content, if self == Self::Space { 0 } else { lead.chars().filter(|&c| self.matches(c)).count() })
    }
}

/// The cells read so far, as spans of the source. A cell that had to be rewritten is added after the source.
pub(super) struct Cells<'a> {
    source: &'a str,
    is_code: bool,
    spans: Vec<Span>,
    rewritten: String,
    /// How many empty cells stand before the first row. Every row must have as many.
    indent: Option<usize>,
}

impl<'a> Cells<'a> {
    pub fn new(source: &'a str, is_code: bool) -> Self {
        Self { source, is_code, spans: Vec::new(), rewritten: String::new(), indent: None }
    }

    /// Reads row `number`, which must be a slice of the source, and returns how many cells it has.
    pub fn read_row(&mut self, row: &'a str, number: usize) -> Result<usize, ReadError> {
        let separator = Separator::of(row, self.is_code);
        let (mut rest, indent) = separator.trim(row);
        let expected_indent = *self.indent.get_or_insert(indent);
        // Spaces give no columns to line up with, so they match any indent.
        if indent != expected_indent && separator != Separator::Space {
            return Err(ReadError::EmptyCell { row: if indent > expected_indent { number } else { 1 }, column: 1 });
        }
        let first = self.spans.len();
        loop {
            rest = self.read_plain_cells(rest, separator.byte());
            if self.spans.len() > MAX_CELLS {
                return Err(ReadError::TooManyCells);
            }
            if rest.is_empty() {
                return Ok(self.spans.len() - first);
            }
            let (cell, after) = separator.split(rest);
            self.read_cell(cell, number, self.spans.len() - first + 1)?;
            rest = after;
        }
    }

    /// The quick way through nearly every cell: digits, perhaps a minus, and the separator. Returns what is left.
    fn read_plain_cells(&mut self, row: &'a str, separator: u8) -> &'a str {
        let (bytes, offset) = (row.as_bytes(), row.as_ptr().addr() - self.source.as_ptr().addr());
        let mut start = 0;
        while start < bytes.len() && self.spans.len() <= MAX_CELLS {
            if bytes[start] == b' ' {
                start += 1;
                continue;
            }
            let digits = start + usize::from(bytes[start] == b'-');
            let mut end = digits;
            while end < bytes.len() && bytes[end].wrapping_sub(b'0') < 10 {
                end += 1;
            }
            if end == digits || (end < bytes.len() && bytes[end] != separator) {
                break;
            }
            self.spans.push(Span { start: (offset + start) as u32, end: (offset + end) as u32 });
            start = end + 1;
        }
        &row[start.min(row.len())..]
    }

    fn read_cell(&mut self, cell: &str, row: usize, column: usize) -> Result<(), ReadError> {
        let bare = [('"', '"'), ('\'', '\''), ('“', '”')]
            .iter()
            .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
            .map_or(cell, str::trim);
        let bare = if self.is_code { bare.trim_start_matches(['[', '(']).trim_end_matches([']', ')']) } else { bare };
        // Java's long and JavaScript's BigInt.
        let bare = bare.strip_suffix(['L', 'n']).filter(|_| self.is_code).unwrap_or(bare);
        let Some(integer) = plain_integer(bare).or_else(|| whole_decimal(bare)) else {
            return Err(match bare {
                "" => ReadError::EmptyCell { row, column },
                _ if is_ellipsis(bare) => ReadError::CutShort,
                _ => ReadError::NotAnInteger { row, column, text: cell.into() },
            });
        };
        let start = self.source.len() + self.rewritten.len();
        self.rewritten += &integer;
        self.spans.push(Span { start: start as u32, end: (start + integer.len()) as u32 });
        Ok(())
    }

    /// The spans, and the text that they point into.
    pub fn finish(self) -> (Vec<Span>, String) {
        (self.spans, [self.source, &self.rewritten].concat())
    }
}

/// A whole number that a program printed as a float, such as `2.`, `2.0` or `1.20e+01`.
fn whole_decimal(text: &str) -> Option<String> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, ""));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let shift = if exponent.is_empty() { 0 } else { exponent.parse().ok().filter(|&shift| shift <= MAX_EXPONENT)? };
    // In "3.000" the point may mark thousands, and "1.23E+11" is a spreadsheet's rounding of a longer number.
    let is_in_doubt =
        if exponent.is_empty() { fraction.len() == 3 || whole == text } else { (1..shift).contains(&fraction.len()) };
    let padded = format!("{fraction:0<shift$}");
    let (moved, rest) = padded.split_at_checked(shift)?;
    let is_whole = rest.bytes().all(|digit| digit == b'0') && plain_integer(whole).is_some();
    plain_integer(&[whole, moved].concat()).filter(|_| is_whole && !is_in_doubt)
}

pub(super) fn is_ellipsis(text: &str) -> bool {
    text.contains("...") || text.contains(['…', '⋮', '⋯'])
}

//! A quick way to read text that is only a rectangle of integers. It gives `None` for anything else.

use games::matrix::{MAX_CELLS, Matrix, Span};
use text::number::plain_integer;

use super::{outcome::Reading, row::Separator};

pub(super) fn read(text: &str) -> Option<Reading> {
    let text = text.trim_end_matches(['\r', '\n']);
    let (gap, separator) = match text.bytes().find(|&byte| !byte.is_ascii_digit() && byte != b'-') {
        // `1,200` could be one number or two.
        Some(b',') if plain_integer(text.lines().next()?).is_some() => return None,
        Some(b',') => (b',', Separator::Comma),
        Some(b';') => (b';', Separator::Semicolon),
        Some(b' ') => (b' ', Separator::Space),
        _ => (b'\t', Separator::Tab),
    };

    let mut cells = Vec::new();
    let mut columns = None;
    let mut start = 0;
    while start < text.len() {
        let before = cells.len();
        start = read_line(text.as_bytes(), start, gap, &mut cells)?;
        if *columns.get_or_insert(cells.len()) != cells.len() - before {
            return None;
        }
    }
    Some(Reading::new(Matrix::from_spans(text.into(), cells, columns?)?, separator.name()))
}

/// Adds the cells of the line at `start`, and returns where the next one starts.
fn read_line(bytes: &[u8], mut start: usize, gap: u8, cells: &mut Vec<Span>) -> Option<usize> {
    while start < bytes.len() && cells.len() < MAX_CELLS {
        let digits = start + usize::from(bytes[start] == b'-');
        let mut end = digits;
        while end < bytes.len() && bytes[end].is_ascii_digit() {
            end += 1;
        }
        if end == digits {
            return None;
        }
        cells.push(Span { start: start as u32, end: end as u32 });
        match bytes[end..] {
            [next, ..] if next == gap => start = end + 1,
            [] | [b'\n', ..] => return Some(end + 1),
            [b'\r', b'\n', ..] => return Some(end + 2),
            _ => return None,
        }
    }
    None
}

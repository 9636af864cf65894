//! The bullets and numbers that start the lines of a list.

use super::marks;

const BULLETS: &str = "-*•·–◦▪●○■□☐✓‣\u{f0a7}\u{f0b7}";

/// What follows the bullet or number, such as `3.`, `(3)` or `c)`, that a line starts with.
pub(super) fn after_marker(line: &str) -> Option<&str> {
    let trimmed = line.trim_start_matches(' ');
    let numbered = trimmed.strip_prefix(['(', '#']).unwrap_or(trimmed);
    let rest = match numbered.as_bytes() {
        [b'0'..=b'9', ..] => {
            let after_digits = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
            let closed = after_digits.strip_prefix(['.', ')', ':', ' ', '-', '\t', ',', ';']);
            closed.map(|rest| rest.strip_prefix(['-', '–', ')']).unwrap_or(rest))
        }
        // The "o" is a word processor's hollow bullet, pasted as plain text.
        [b'a'..=b'z' | b'A'..=b'Z', b')' | b'.', b' ' | b'\t', ..] | [b'o', b'\t', ..] => Some(&numbered[2..]),
        _ => trimmed.strip_prefix(|c| BULLETS.contains(c)),
    };
    rest.map(str::trim_start)
}

/// Whether a cell is only a row's number.
pub(super) fn is_number(cell: &str) -> bool {
    cell.trim().trim_end_matches(['.', ')']).parse::<u64>().is_ok()
}

/// Each number and word of a line such as `1. cat   6. dog`, from a list that was printed in columns.
pub(super) fn numbered_words(line: &str) -> Option<Vec<(&str, &str)>> {
    let mut found = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let after = after.strip_prefix(['.', ')', '\t', ',', ';']).filter(|_| !number.is_empty())?;
        let (word, next) = after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let bare = word.trim_matches(is_gap);
        if marks::first(bare).is_some() || !(next.is_empty() || word.ends_with(is_gap)) {
            return None;
        }
        found.push((number, bare));
        rest = next;
    }
    Some(found)
}

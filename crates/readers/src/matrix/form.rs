//! Tells code and tables from plain lines of numbers.

use super::{
    cell::{is_ellipsis, is_meant_as_number},
    groups::depth_change,
    table::is_frame,
};

/// Only this many lines are looked at, to stay quick on a large matrix.
const SAMPLE_LINES: usize = 250;

/// Whether any line has a table's frame, such as `|` or `│`.
pub(super) fn is_table(text: &str) -> bool {
    text.lines().take(SAMPLE_LINES).any(|line| line.contains(is_frame))
}

/// Code has numbers inside brackets, and no row outside them.
pub(super) fn is_code(text: &str) -> bool {
    let lines = text.lines().take(SAMPLE_LINES);
    let mut depth = 0;
    let mut has_list = false;
    for line in lines.map(str::trim).filter(|line| !line.starts_with("//") && !line.starts_with(['#', '%'])) {
        if depth == 0 && is_row(line) {
            return false;
        }
        for byte in line.bytes() {
            depth = (depth + depth_change(byte)).max(0);
            has_list |= depth > 1 || (depth > 0 && byte.is_ascii_digit());
        }
    }
    has_list
}

/// Whether a line is a number, ends in two of them outside any brackets, or is a row as R prints it.
fn is_row(line: &str) -> bool {
    let line = line.split(['#', '/', '%']).next().unwrap_or(line);
    let is_open = line.bytes().map(depth_change).sum::<isize>() > 0;
    let is_number =
        |part: &str| is_meant_as_number(part) && !is_ellipsis(part) && part.bytes().all(|byte| depth_change(byte) == 0);
    let parts = line.rsplit(|c: char| c.is_whitespace() || ",;".contains(c) || is_frame(c));
    let mut last_two = parts.filter(|part| !part.is_empty()).take(2).peekable();
    line.starts_with("[1,] ")
        || line.starts_with("[,1]")
        || (!is_open && last_two.peek().is_some() && last_two.all(is_number))
}

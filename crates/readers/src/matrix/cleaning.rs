//! Cleans a text before it is parsed. Every line keeps its number.

use text::plain_line_ends;

use super::omissions::{Kind, Removed};

/// What knitr, reprex and e-mail put before each line of output.
const OUTPUT_MARKS: [&str; 3] = ["##", "#>", ">"];
/// What NumPy prints around each number of a list.
const NUMPY_SCALARS: [&str; 3] = ["np.int64(", "np.int32(", "np.float64("];

/// The text with plain line ends and ASCII digits, and without any [`OUTPUT_MARKS`].
pub(super) fn cleaned(text: &str) -> String {
    let text = plain_line_ends(text.trim_start_matches('\u{feff}'));
    let text = if text.is_ascii() { text } else { text.chars().map(to_half_width).collect() };
    let marks_the_output = |mark: &&&str| {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).map(|line| line.strip_prefix(**mark));
        lines.clone().all(|rest| rest.is_some_and(|rest| !rest.starts_with('>')))
            || lines.any(|rest| rest.is_some_and(|rest| rest.trim_start().starts_with("[1,]")))
    };
    match OUTPUT_MARKS.iter().find(marks_the_output) {
        Some(mark) => text.split_inclusive('\n').map(|line| line.strip_prefix(mark).unwrap_or(line)).collect(),
        None => text,
    }
}

/// The ASCII form of a full-width character, as East Asian keyboards type them.
fn to_half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}

/// Overwrites comments and [`NUMPY_SCALARS`] with spaces, so that offsets stay the same. Also returns what it removed.
pub(super) fn without_comments(code: &str) -> (String, Vec<Removed>) {
    let mut kept = String::new();
    let mut removed = Vec::new();
    let mut rest = code;
    while let Some(at) = rest.find(['/', '#', '%', 'n']) {
        kept += &rest[..at];
        rest = &rest[at..];
        let scalar = NUMPY_SCALARS.iter().find(|name| rest.starts_with(*name)).map(|name| name.len());
        let Some(length) = scalar.or_else(|| comment_length(rest, &kept)) else {
            kept += &rest[..1];
            rest = &rest[1..];
            continue;
        };
        let (piece, after) = rest.split_at(length);
        removed.push((kept.len(), if scalar.is_some() { Kind::Code } else { Kind::Comment }, piece.into()));
        kept.extend(piece.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = after;
        if scalar.is_some() {
            let (number, after) = rest.split_once(')').unwrap_or((rest, ""));
            kept.extend([number, " "]);
            rest = after;
        }
    }
    (kept + rest, removed)
}

/// The length of the comment that `text` starts with. Straight after a digit, `%` or `#` is a typo, not a comment.
fn comment_length(text: &str, before: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(text.find("*/").map_or(text.len(), |end| end + 2));
    }
    let is_comment = text.starts_with("//") || (text.starts_with(['#', '%']) && !before.ends_with(char::is_numeric));
    is_comment.then(|| text.find('\n').unwrap_or(text.len()))
}

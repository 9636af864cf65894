//! Tells what one cell holds: an integer, a mistyped number, a word or an ellipsis.

use std::borrow::Cow;

use text::number::plain_integer;

/// Beyond this, a float is no longer exact.
const MAX_EXPONENT: usize = 15;
/// What programs print for a number that is missing.
const MISSING: [&str; 6] = ["nan", "null", "none", "n/a", "na", "inf"];

pub(super) fn unquoted(cell: &str) -> &str {
    [('"', '"'), ('\'', '\''), ('“', '”')]
        .iter()
        .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
        .map_or(cell, str::trim)
}

/// The integer in a cell, as ASCII digits after an optional `-`.
pub(super) fn integer(cell: &str) -> Option<Cow<'_, str>> {
    let digits = cell.strip_prefix('-').unwrap_or(cell);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(cell.into());
    }
    let bare = unquoted(cell);
    plain_integer(bare).or_else(|| whole_decimal(bare)).map(Cow::Owned)
}

/// Whether a cell was meant as a number, even a bad one such as `1O`, `NaN` or `#REF!`. It is then never a label.
pub(super) fn is_meant_as_number(cell: &str) -> bool {
    let cell = unquoted(cell);
    let unsigned = cell.trim_start_matches(['"', '\'', '-', '−', '–', '+', '.', '(', '[', '{']);
    let is_spreadsheet_error = cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell == "#N/A");
    unsigned.starts_with(|c: char| c.is_ascii_digit())
        || is_spreadsheet_error
        || is_ellipsis(cell)
        || MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(unsigned))
}

/// Whether a piece of text starts with a real word, and not with a stray letter or two.
pub(super) fn is_word(piece: &str) -> bool {
    piece.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3 && !is_meant_as_number(piece)
}

/// Whether a cell stands for numbers that were left out.
pub(super) fn is_ellipsis(cell: &str) -> bool {
    cell.starts_with("...") || cell.starts_with(['…', '⋮', '⋯']) || (cell.starts_with('\\') && cell.ends_with("dots"))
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

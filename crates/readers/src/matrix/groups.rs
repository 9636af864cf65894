//! Splits code at its brackets, one level at a time.

use itertools::Itertools;

use super::error::ReadError;

/// Each level of brackets costs a pass over the text, so deeper nesting is refused.
const MAX_DEPTH: usize = 16;
/// The most bytes that an array's sizes, such as `[2][2]`, are taken to have.
const LONGEST_SIZES: usize = 40;

/// A pair of brackets.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    /// The text between the previous group and this one.
    pub before: &'a str,
    pub opener: char,
    pub inside: &'a str,
}

impl<'a> Group<'a> {
    /// The function that these brackets call, such as the `array` of `np.array(…)` or the `List` of `List<T>(…)`.
    pub fn function(&self) -> Option<&'a str> {
        let before = self.before.split('<').next().filter(|_| self.before.ends_with('>')).unwrap_or(self.before);
        let name = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        (self.opener == '(' && !name.is_empty()).then_some(name)
    }
}

/// How a byte changes the depth of brackets.
pub(super) fn depth_change(byte: u8) -> isize {
    match byte {
        b'[' | b'{' | b'(' => 1,
        b']' | b'}' | b')' => -1,
        _ => 0,
    }
}

/// Checks that the brackets pair up. The functions below assume that they do.
pub(super) fn check_pairs(code: &str) -> Result<(), ReadError> {
    let mut open = Vec::new();
    for byte in code.bytes() {
        match depth_change(byte) {
            1 if open.len() == MAX_DEPTH => return Err(ReadError::SeveralMatrices),
            1 => open.push(byte),
            -1 if !matches!((open.pop(), byte), (Some(b'['), b']') | (Some(b'{'), b'}') | (Some(b'('), b')')) => {
                return Err(ReadError::Unbalanced);
            }
            _ => {}
        }
    }
    if open.is_empty() { Ok(()) } else { Err(ReadError::Unbalanced) }
}

/// The bytes that are inside no brackets, with their offsets. They include the outermost brackets themselves.
pub(super) fn outside(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut depth = 0;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let was_outside = depth == 0;
        depth += depth_change(byte);
        was_outside || depth == 0
    })
}

/// Splits at those bytes outside the brackets that `is_end` accepts. They must be ASCII.
pub(super) fn split_outside(text: &str, mut is_end: impl FnMut(u8) -> bool) -> impl Iterator<Item = &str> {
    let ends = outside(text).filter(move |&(_, byte)| is_end(byte)).map(|(at, _)| at).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

/// The inside of the group that `text` starts with, and what follows it.
pub(super) fn leading(text: &str) -> Option<(&str, &str)> {
    let mut bytes = outside(text);
    bytes.next().filter(|&(_, byte)| depth_change(byte) > 0)?;
    bytes.next().map(|(close, _)| (&text[1..close], &text[close + 1..]))
}

/// The outermost groups, and what follows the last. The brackets of `m[0]` or `[][]int` are part of a name.
pub(super) fn split(text: &str) -> (Vec<Group<'_>>, &str) {
    let brackets = outside(text).filter(|&(_, byte)| depth_change(byte) != 0);
    let mut groups = Vec::new();
    let mut start = 0;
    let mut name_end = None;
    for ((open, opener), (close, _)) in brackets.tuples() {
        let follows_name = name_end == Some(open) || text[..open].ends_with(char::is_alphanumeric);
        if opener == b'[' && (follows_name || is_type(&text[open..])) {
            name_end = Some(close + 1);
        } else {
            groups.push(Group { before: &text[start..open], opener: opener.into(), inside: &text[open + 1..close] });
            start = close + 1;
        }
    }
    (groups, &text[start..])
}

/// Whether `text` starts with an array type, such as Go's `[2][2]int{` or the `[][] {` of Java's `new int [][] {`.
fn is_type(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(LONGEST_SIZES)];
    let rest = start.trim_start_matches(|c: char| c.is_ascii_digit() || c == '[' || c == ']');
    let ends_in_bracket = start[..start.len() - rest.len()].ends_with(']');
    ends_in_bracket && (rest.starts_with(char::is_alphabetic) || rest.trim_start_matches(' ').starts_with('{'))
}

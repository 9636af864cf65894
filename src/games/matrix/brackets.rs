//! Finds the rows of a matrix written as code: they are its innermost pairs of brackets.

use std::borrow::Cow;

use super::{MAX_CELLS, ReadError, cells::is_ellipsis, read::Notes};

/// Whether a text whose titles are gone is code.
pub(super) fn is_bracketed(body: &str) -> bool {
    let first_line = body.lines().next().unwrap_or_default().trim_start();
    let is_latex_or_r = first_line.contains("\\begin{") || first_line.starts_with("[1,] ");
    let before = first_line.split_once(['[', '{', '(']).map(|(before, _)| before);
    // In "1 (2)" the bracket is a slip within a row.
    !is_latex_or_r
        && before.is_some_and(|before| !before.starts_with(|c: char| c.is_ascii_digit()) || before.contains(':'))
}

pub(super) fn without_comments<'a>(code: &'a str, notes: &mut Notes) -> Cow<'a, str> {
    let (mut kept, mut rest) = (String::new(), code);
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'/' | b'#' | b'%')) {
        let (before, from) = rest.split_at(at);
        kept += before;
        rest = if from.starts_with("/*") {
            from.split_once("*/").map_or("", |(_, after)| after)
        } else if from.starts_with("//") || (!from.starts_with('/') && !before.ends_with(|c: char| c.is_ascii_digit()))
        {
            from.find('\n').map_or("", |end| &from[end..])
        } else {
            kept += &from[..1];
            &from[1..]
        };
    }
    if kept.len() + rest.len() == code.len() {
        return code.into();
    }
    notes.add("comments skipped");
    (kept + rest).into()
}

pub(super) fn rows<'a>(code: &'a str, notes: &mut Notes) -> Result<Vec<&'a str>, ReadError> {
    notes.add("in brackets");
    let code = after_declaration(code, notes);
    let (mut rows, mut open): (Vec<&str>, Vec<u8>) = (Vec::new(), Vec::new());
    // `start` is just past the last bracket, and `closed` counts the lists that have closed since the last row.
    let (mut start, mut closed, mut is_nested) = (0, 0, false);
    let (mut is_innermost, mut is_type, mut in_arguments) = (false, false, false);
    for (at, byte) in
        code.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')'))
    {
        let between = &code[start..at];
        let opens = matches!(byte, b'[' | b'{' | b'(');
        if !opens && !matches!((open.pop(), byte), (Some(b'['), b']') | (Some(b'{'), b'}') | (Some(b'('), b')')) {
            return Err(ReadError::Unbalanced);
        }
        if opens || !is_innermost {
            // After the rows, an `=` in brackets is an argument such as `dtype=int64`.
            in_arguments |= !rows.is_empty() && between.contains('=') && (!opens || !open.is_empty());
            if !in_arguments {
                check_between_rows(between, !rows.is_empty(), notes)?;
            }
            closed += usize::from(!opens && byte != b')');
        } else if !is_type && !in_arguments && is_row(between, byte, open.is_empty()) {
            if closed > 0 && !rows.is_empty() {
                return Err(ReadError::SeveralMatrices);
            }
            rows.push(between);
            (closed, is_nested) = (0, open.iter().any(|&bracket| bracket != b'('));
        }
        if opens {
            // The brackets of `new int[2][2]` follow a name, or one another.
            let follows_name = between.ends_with(|c: char| c.is_ascii_alphanumeric());
            is_type = byte == b'[' && (follows_name || (is_type && between.is_empty() && !is_innermost));
            open.push(byte);
        }
        if rows.len() > MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        (start, is_innermost) = (at + 1, opens);
    }
    if !open.is_empty() {
        return Err(ReadError::Unbalanced);
    }
    check_between_rows(&code[start..], true, notes)?;
    Ok(match rows[..] {
        // MATLAB has one pair of brackets, and ends each row with a semicolon or a new line.
        [only] if !is_nested => {
            only.split([';', '\n']).filter(|row| !row.trim().is_empty()).take(MAX_CELLS + 1).collect()
        }
        _ => rows,
    })
}

/// Neither a call such as `print(m)` nor the `[]` of a type such as `[][]int` is a row.
fn is_row(inside: &str, closer: u8, is_outermost: bool) -> bool {
    if closer == b')' { inside.contains(|c: char| c.is_ascii_digit()) } else { !(inside.is_empty() && is_outermost) }
}

/// What follows the `=` of `int m[2][2] = …`. An `=` inside brackets is not that one.
fn after_declaration<'a>(code: &'a str, notes: &mut Notes) -> &'a str {
    let Some((name, value)) = code.lines().next().and_then(|line| line.split_once('=')) else { return code };
    let count = |brackets: [char; 3]| name.chars().filter(|c| brackets.contains(c)).count();
    if count(['[', '{', '(']) != count([']', '}', ')']) || !value.contains(['[', '{', '(']) {
        return code;
    }
    notes.add("variable name skipped");
    &code[name.len() + 1..]
}

/// Names and punctuation may stand around the rows, but a number there would be lost.
fn check_between_rows(text: &str, is_after_a_row: bool, notes: &mut Notes) -> Result<(), ReadError> {
    if is_ellipsis(text) {
        return Err(ReadError::CutShort);
    }
    if is_after_a_row && text.contains('=') {
        return Err(ReadError::SeveralMatrices);
    }
    for word in text.split(|c: char| c.is_whitespace() || ",;\"".contains(c)) {
        if word.trim_start_matches(['-', '−', '+']).starts_with(|c: char| c.is_ascii_digit()) && !word.ends_with(':')
        {
            return Err(ReadError::Stray(word.into()));
        }
        if word.contains(|c: char| c.is_ascii_alphanumeric()) {
            notes.add("surrounding code skipped");
        }
    }
    Ok(())
}

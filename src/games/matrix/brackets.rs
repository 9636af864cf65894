//! Finds the rows of a matrix written as code: they are its innermost pairs of brackets.

use std::borrow::Cow;

use super::{MAX_CELLS, ReadError, cells::is_ellipsis, read::Notes, titles::starts_like_a_number};

/// Whether a text whose titles are gone is code.
pub(super) fn is_bracketed(body: &str) -> bool {
    let first_line = body.lines().next().unwrap_or_default().trim_start();
    let is_latex_or_r = first_line.contains("\\begin{") || first_line.starts_with("[1,] ");
    let before = first_line.split_once(['[', '{', '(']).map(|(before, _)| before);
    // In "1 (2)" the bracket is a slip within a row.
    !is_latex_or_r
        && before.is_some_and(|before| !before.starts_with(|c: char| c.is_ascii_digit()) || before.contains(':'))
}

/// Whether a text closes as many brackets as it opens.
pub(super) fn is_balanced(text: &str) -> bool {
    let count = |brackets: [char; 3]| text.chars().filter(|c| brackets.contains(c)).count();
    count(['[', '{', '(']) == count([']', '}', ')'])
}

/// The 3 of `int m[2][3] = …`, which C uses to cut a flat list into rows.
pub(super) fn declared_columns(declaration: &str) -> Option<usize> {
    let (name, _) = declaration.lines().next()?.split_once('=')?;
    let (_, columns) = name.trim_end().strip_suffix(']')?.rsplit_once("][")?;
    columns.trim().parse().ok().filter(|&columns| columns > 0)
}

/// The code without its comments, or the `np.int64(…)` that NumPy prints around each number of a list.
pub(super) fn simplified<'a>(code: &'a str, notes: &mut Notes) -> Cow<'a, str> {
    let code = without_comments(code, notes);
    match code.split_once("np.int64(") {
        Some((before, rest)) => {
            let unwrapped = rest.split("np.int64(").map(|part| part.replacen(')', "", 1));
            (before.to_string() + &unwrapped.collect::<String>()).into()
        }
        None => code,
    }
}

fn without_comments<'a>(code: &'a str, notes: &mut Notes) -> Cow<'a, str> {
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
                check_between_rows(between, !rows.is_empty(), is_nested, notes)?;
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
        if is_nested && open.is_empty() {
            break;
        }
    }
    if !open.is_empty() {
        return Err(ReadError::Unbalanced);
    }
    check_ending(&code[start..], notes)?;
    let is_one_cell = |row: &&str| !row.trim().contains([' ', ',', ';', '\t']);
    Ok(match rows[..] {
        // Some programs print every cell in brackets of its own.
        [_, _, ..] if !is_nested && rows.iter().all(is_one_cell) && code.starts_with(['[', '(']) => {
            code.lines().filter(|line| !line.trim().is_empty()).collect()
        }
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
    if !is_balanced(name) || !value.contains(['[', '{', '(']) {
        return code;
    }
    notes.add("variable name skipped");
    let value = code[name.len() + 1..].trim_start();
    // Go puts the sizes before the type, as in `[2][2]int`.
    let after_sizes = value.trim_start_matches(|c: char| c.is_ascii_digit() || c == '[' || c == ']');
    if after_sizes.starts_with("int") { after_sizes } else { value }
}

/// Statements may follow the matrix, but not more numbers, or something that transposes it.
fn check_ending(text: &str, notes: &mut Notes) -> Result<(), ReadError> {
    let (same_line, below) = text.split_once('\n').unwrap_or((text, ""));
    if same_line.starts_with(['\'', '.']) && !is_ellipsis(same_line) {
        return Err(ReadError::Stray(same_line.into()));
    }
    check_between_rows(same_line, true, true, notes)?;
    for line in below.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if line.starts_with(['[', '{']) || starts_like_a_number(line) || line.contains("[[") || line.contains("{{") {
            return Err(ReadError::SeveralMatrices);
        }
        notes.add("surrounding code skipped");
    }
    Ok(())
}

/// Names and punctuation may stand around the rows, but a number there would be lost.
fn check_between_rows(text: &str, is_after_a_row: bool, is_nested: bool, notes: &mut Notes) -> Result<(), ReadError> {
    if is_ellipsis(text) {
        return Err(ReadError::CutShort);
    }
    if is_after_a_row && is_nested && text.contains('=') {
        return Err(ReadError::SeveralMatrices);
    }
    // A name that stands between two commas was meant as a row, and R's `cbind` lists columns.
    let is_item = |item: &&str| item.contains(|c: char| c.is_ascii_alphabetic()) && !item.contains(':');
    let item = text.rsplit(',').skip(1).find(is_item).filter(|_| is_after_a_row);
    if let Some(word) = item.or(Some("cbind").filter(|name| text.contains(name))) {
        return Err(ReadError::Stray(word.trim().into()));
    }
    for word in text.split(|c: char| c.is_whitespace() || ",;\"".contains(c)) {
        if starts_like_a_number(word) && !word.ends_with(':') {
            return Err(ReadError::Stray(word.into()));
        }
        if word.contains(|c: char| c.is_ascii_alphanumeric()) {
            notes.add("surrounding code skipped");
        }
    }
    Ok(())
}

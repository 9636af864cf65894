//! Finds the one matrix that is written out among some statements, and cuts it into rows.

use super::{
    brackets::{self, Value},
    builder::Builder,
    cell::is_ellipsis,
    error::ReadError,
    groups,
    omissions::{Kind, Omissions},
    outcome::Reading,
    r,
    row::Row,
};

/// A statement that writes out numbers.
struct Literal<'a> {
    text: &'a str,
    /// What the numbers are assigned to, such as `int m[2][2]` or `Row 1`.
    target: &'a str,
    value: Value<'a>,
}

pub(super) fn read(text: &str, omissions: &mut Omissions) -> Result<Reading, ReadError> {
    let first_bracket = text.find(['[', '{', '(']).unwrap_or(0);
    let (title, code) = text.split_at(text[..first_bracket].rfind('\n').map_or(0, |end| end + 1));
    omissions.skip(title, Kind::Title);
    groups::check_pairs(code)?;

    let mut builder = Builder::default();
    let mut add = |row: Vec<&str>| builder.add_row(row.into_iter().map(without_suffix));
    match &literals(code, omissions)?[..] {
        [Literal { value: Value::Cells(rows), .. }] => rows.iter().cloned().try_for_each(add)?,
        [Literal { value: Value::Nested(rows), .. }] => rows.iter().try_for_each(|row| add(cells(row)))?,
        [Literal { value: Value::Flat(lists), target, .. }] if lists.len() == 1 => {
            cut_list(lists[0], target)?.into_iter().try_for_each(add)?;
        }
        several => {
            let has_rows = |list: &&str| list.trim().contains([';', '\n']) && !list.contains(',');
            for literal in several {
                match &literal.value {
                    Value::Flat(lists) if !lists.iter().any(has_rows) => {
                        // Some programs print every cell in brackets of its own.
                        match lists.iter().all(|list| Row::of_code(list).width() == 1) {
                            true => add(lists.iter().map(|cell| cell.trim()).collect())?,
                            false => lists.iter().try_for_each(|row| add(cells(row)))?,
                        }
                    }
                    _ => return Err(ReadError::SeveralMatrices),
                }
            }
        }
    }
    builder.finish("in brackets")
}

fn cells(list: &str) -> Vec<&str> {
    Row::of_code(list).cells().collect()
}

/// The statements that write the matrix out. Others, such as `print(m)`, are skipped. Code with none is refused.
fn literals<'a>(code: &'a str, omissions: &mut Omissions) -> Result<Vec<Literal<'a>>, ReadError> {
    let mut found = Vec::new();
    let mut computed = None;
    for text in statements(code) {
        let (target, value) = assignment(text);
        match written_out(value, omissions) {
            Ok(Some(value)) => {
                omissions.skip_syntax(target);
                found.push(Literal { text, target, value });
                continue;
            }
            Ok(None) if is_ellipsis(text) => return Err(ReadError::CutShort),
            Ok(None) => {}
            Err(refusal @ ReadError::Computed(_)) if !text.starts_with(['[', '{']) => {
                computed = computed.or(Some(refusal))
            }
            Err(refusal) => return Err(refusal),
        }
        omissions.skip(text, Kind::Code);
    }
    if found.is_empty() {
        return Err(computed.unwrap_or_else(|| ReadError::Computed(code.trim().into())));
    }

    // Beside a whole matrix, a named list is another variable.
    let is_flat = |literal: &Literal| matches!(literal.value, Value::Flat(_));
    if !found.iter().all(is_flat) {
        let others = found.extract_if(.., |literal| is_flat(literal) && !literal.target.is_empty());
        for literal in others {
            omissions.skip(literal.text, Kind::Code);
        }
    }
    Ok(found)
}

/// The statements of some code, with those inside its functions and classes.
fn statements(code: &str) -> Vec<&str> {
    let mut last = b' ';
    let is_end = move |byte: u8| {
        let goes_on = last == b'=';
        last = if byte.is_ascii_whitespace() { last } else { byte };
        byte == b';' || (byte == b'\n' && !goes_on)
    };
    let mut all = Vec::new();
    for text in groups::split_outside(code, is_end).map(str::trim).filter(|text| !text.is_empty()) {
        let block = groups::outside(text).find(|&(_, byte)| byte == b'{' || byte == b'=');
        match block.and_then(|(at, _)| Some((&text[..at], groups::leading(&text[at..])?))) {
            Some((head, (body, ""))) if body.contains('=') && body.contains(';') => {
                all.push(head);
                all.extend(statements(body));
            }
            _ => all.push(text),
        }
    }
    all
}

/// Splits a statement into its target and its value: at `=`, or else at `<-`, at `:` or after the dash of a YAML list.
fn assignment(statement: &str) -> (&str, &str) {
    let find = |mark: &str| {
        let starts = |&(at, byte): &(usize, u8)| byte == mark.as_bytes()[0] && statement[at..].starts_with(mark);
        groups::outside(statement).find(starts).map(|(at, _)| (&statement[..at], &statement[at + mark.len()..]))
    };
    let item = || statement.strip_prefix("- ").filter(|list| list.matches('[').count() == 1 && !list.contains(';'));
    let labelled = || find(":").filter(|(label, value)| !label.starts_with(['[', '{']) && !value.starts_with(':'));
    find("=").or_else(|| find("<-")).or_else(labelled).unwrap_or_else(|| ("", item().unwrap_or(statement)))
}

/// The numbers that `value` writes out. Returns `None` if it has no list of numbers.
fn written_out<'a>(value: &'a str, omissions: &mut Omissions) -> Result<Option<Value<'a>>, ReadError> {
    let (outer, tail) = groups::split(value);
    // As in "Matrix (2 × 2)" or "for (…)".
    let is_aside = |first: &groups::Group| first.opener == '(' && first.before.trim_start().ends_with(' ');
    Ok(match &outer[..] {
        [first, ..] if is_aside(first) => None,
        groups if !groups.iter().any(|group| group.inside.contains(char::is_numeric)) => None,
        [call]
            if r::is_matrix(call) && tail.trim().is_empty() && call.before.trim().chars().all(char::is_alphabetic) =>
        {
            Some(Value::Cells(r::rows(call, omissions)?))
        }
        _ => Some(brackets::lists(value, &outer, tail, omissions)?),
    })
}

/// Cuts a lone list into rows: as C's `int m[2][3]` declares, or else at MATLAB's semicolons and new lines.
fn cut_list<'a>(list: &'a str, target: &str) -> Result<Vec<Vec<&'a str>>, ReadError> {
    let Some((before, columns)) = target.trim_end().strip_suffix(']').and_then(|sizes| sizes.rsplit_once("][")) else {
        let rows = list.split([';', '\n']).filter(|row| !row.trim().is_empty());
        return Ok(rows.map(cells).collect());
    };
    let width = columns.trim().parse().ok().filter(|&width: &usize| width > 0);
    let width = width.ok_or_else(|| ReadError::UnknownSize(format!("[{columns}]")))?;
    let cells = cells(list);
    let height = before.rsplit('[').next().and_then(|rows| rows.trim().parse::<usize>().ok());
    if cells.len() < width || height.is_some_and(|height| height != cells.len().div_ceil(width)) {
        return Err(ReadError::WrongSize { size: target.trim().into(), found: cells.len() });
    }
    Ok(cells.chunks(width).map(<[&str]>::to_vec).collect())
}

/// Removes the suffix of Java's and R's `1L`, and of JavaScript's `1n`.
fn without_suffix(cell: &str) -> &str {
    cell.strip_suffix(['L', 'n']).filter(|digits| digits.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(cell)
}

//! Finds the one matrix that is written out among some statements, and cuts it into rows.

use super::{
    brackets::{self, Lists},
    builder::{Builder, Parsed},
    cell::is_ellipsis,
    groups,
    omissions::{Kind, Omissions},
    r,
    refusal::{ReadError, Refusal},
    row::Row,
};

/// A statement that writes out numbers.
struct Literal<'a> {
    text: &'a str,
    /// What they are given to, such as `int m[2][2]` or `Row 1`.
    target: &'a str,
    value: Value<'a>,
}

enum Value<'a> {
    Lists(Lists<'a>),
    Cells(Vec<Vec<&'a str>>),
}

pub(super) fn read(text: &str, omissions: &mut Omissions) -> Result<Parsed, Refusal> {
    let first_bracket = text.find(['[', '{', '(']).unwrap_or(0);
    let (title, code) = text.split_at(text[..first_bracket].rfind('\n').map_or(0, |end| end + 1));
    omissions.skip(title, Kind::Title);
    groups::check_pairs(code)?;

    let mut builder = Builder::default();
    let mut add_row = |cells: &mut dyn Iterator<Item = &str>| builder.add_row(&mut cells.map(without_suffix));
    match &literals(code, omissions)?[..] {
        [Literal { value: Value::Cells(rows), .. }] => {
            rows.iter().try_for_each(|row| add_row(&mut row.iter().copied()))?
        }
        [Literal { value: Value::Lists(Lists::Nested(rows)), .. }] => {
            rows.iter().try_for_each(|row| add_row(&mut Row::of_code(row).cells()))?;
        }
        [Literal { value: Value::Lists(Lists::Flat(lists)), target, .. }] if lists.len() == 1 => {
            cut_list(lists[0], target)?.iter().try_for_each(|row| add_row(&mut row.iter().copied()))?;
        }
        several => {
            for literal in several {
                let Value::Lists(Lists::Flat(lists)) = &literal.value else {
                    return Err(ReadError::SeveralMatrices.into());
                };
                if lists.iter().any(|list| list.trim().contains([';', '\n']) && !list.contains(',')) {
                    return Err(ReadError::SeveralMatrices.into());
                }
                // Some programs print every cell in brackets of its own.
                match lists.iter().all(|list| Row::of_code(list).width() == 1) {
                    true => add_row(&mut lists.iter().map(|cell| cell.trim()))?,
                    false => lists.iter().try_for_each(|row| add_row(&mut Row::of_code(row).cells()))?,
                }
            }
        }
    }
    Ok(builder.finish("in brackets")?)
}

/// The statements that make up the matrix. Others may stand around them, but are refused if they stand alone.
fn literals<'a>(code: &'a str, omissions: &mut Omissions) -> Result<Vec<Literal<'a>>, Refusal> {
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
            Ok(None) if is_ellipsis(text) => return Err(ReadError::CutShort.into()),
            Ok(None) => {}
            Err(refusal @ Refusal::Computed(_)) if !text.starts_with(['[', '{']) => {
                computed = computed.or(Some(refusal))
            }
            Err(refusal) => return Err(refusal),
        }
        omissions.skip(text, Kind::Code);
    }
    if found.is_empty() {
        return Err(computed.unwrap_or_else(|| Refusal::Computed(code.trim().into())));
    }

    // Beside a whole matrix, a named list is another variable.
    let is_flat = |literal: &Literal| matches!(literal.value, Value::Lists(Lists::Flat(_)));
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

/// What stands before and after the `=` of a statement, or else its `<-`, its `:` or the dash of a YAML list.
fn assignment(statement: &str) -> (&str, &str) {
    let find = |mark: &str| {
        let starts = |&(at, byte): &(usize, u8)| byte == mark.as_bytes()[0] && statement[at..].starts_with(mark);
        groups::outside(statement).find(starts).map(|(at, _)| (&statement[..at], &statement[at + mark.len()..]))
    };
    let item = || statement.strip_prefix("- ").filter(|list| list.matches('[').count() == 1 && !list.contains(';'));
    let labelled = || find(":").filter(|(label, value)| !label.starts_with(['[', '{']) && !value.starts_with(':'));
    find("=").or_else(|| find("<-")).or_else(labelled).unwrap_or_else(|| ("", item().unwrap_or(statement)))
}

fn written_out<'a>(value: &'a str, omissions: &mut Omissions) -> Result<Option<Value<'a>>, Refusal> {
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
        _ => Some(Value::Lists(brackets::lists(value, &outer, tail, omissions)?)),
    })
}

/// Cuts a lone list into rows: as C's `int m[2][3]` declares, or else at MATLAB's semicolons and new lines.
fn cut_list<'a>(list: &'a str, target: &str) -> Result<Vec<Vec<&'a str>>, Refusal> {
    let Some((before, columns)) = target.trim_end().strip_suffix(']').and_then(|sizes| sizes.rsplit_once("][")) else {
        let rows = list.split([';', '\n']).filter(|row| !row.trim().is_empty());
        return Ok(rows.map(|row| Row::of_code(row).cells().collect()).collect());
    };
    let width = columns.trim().parse().ok().filter(|&width: &usize| width > 0);
    let width = width.ok_or_else(|| Refusal::UnknownSize(format!("[{columns}]")))?;
    let cells: Vec<&str> = Row::of_code(list).cells().collect();
    let height = before.rsplit('[').next().and_then(|rows| rows.trim().parse::<usize>().ok());
    if cells.len() < width || height.is_some_and(|height| height != cells.len().div_ceil(width)) {
        return Err(Refusal::WrongSize { size: target.trim().into(), found: cells.len() });
    }
    Ok(cells.chunks(width).map(<[&str]>::to_vec).collect())
}

/// Java's and R's `1L`, and JavaScript's `1n`.
fn without_suffix(cell: &str) -> &str {
    cell.strip_suffix(['L', 'n']).filter(|digits| digits.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(cell)
}

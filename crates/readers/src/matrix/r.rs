//! R's `matrix(c(…), nrow = 2)`, which fills columns first unless it is told otherwise.

use super::{
    error::ReadError,
    groups::{self, Group},
    omissions::Omissions,
    row::Row,
};

/// The arguments of `matrix`, in the order in which they may be given without their names.
const PARAMETERS: [&str; 5] = ["data", "nrow", "ncol", "byrow", "dimnames"];

pub(super) fn is_matrix(call: &Group) -> bool {
    let data = call.inside.trim_start();
    matches!(call.function(), Some("matrix" | "array" | "structure"))
        && (data.starts_with("c(") || ["nrow", "ncol", "data"].iter().any(|name| data.contains(name)))
        && !call.inside.contains("[[")
}

/// The cells of each row.
pub(super) fn rows<'a>(call: &Group<'a>, omissions: &mut Omissions) -> Result<Vec<Vec<&'a str>>, ReadError> {
    let computed = || ReadError::Computed(format!("{}({})", call.function().unwrap_or_default(), call.inside));
    let [data, mut rows, mut columns, by_row, _] = arguments(call.inside, omissions).ok_or_else(computed)?;
    let cells: Vec<&str> = Row::of_code(data.and_then(vector).ok_or_else(computed)?).cells().collect();
    // R writes the size 2 × 3 as `c(2, 3)` or as `2:3`.
    if let Some((first, second)) = rows.and_then(|sizes| vector(sizes).unwrap_or(sizes).split_once([',', ':'])) {
        rows = Some(first);
        columns = Some(second);
    }
    let by_row = match by_row {
        None | Some("FALSE" | "F") => false,
        Some("TRUE" | "T") => true,
        Some(_) => return Err(computed()),
    };

    let found = cells.len();
    let (rows, columns) = match (rows.map(size).transpose()?, columns.map(size).transpose()?) {
        (Some(rows), columns) => (rows, columns.unwrap_or(found.div_ceil(rows))),
        (None, Some(columns)) => (found.div_ceil(columns), columns),
        (None, None) => (found, 1),
    };
    if rows.checked_mul(columns) != Some(found) || found == 0 {
        return Err(ReadError::WrongSize { size: format!("{rows} × {columns}"), found });
    }
    let cell = |row: usize, column: usize| cells[if by_row { row * columns + column } else { column * rows + row }];
    Ok((0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect())
}

/// The value given for each of the [`PARAMETERS`]. An array's `dim` stands in for `nrow`.
fn arguments<'a>(text: &'a str, omissions: &mut Omissions) -> Option<[Option<&'a str>; 5]> {
    let mut values = [None; 5];
    let mut unnamed = Vec::new();
    for argument in groups::split_outside(text, |byte| byte == b',').map(str::trim) {
        match groups::split_outside(argument, |byte| byte == b'=').map(str::trim).collect::<Vec<&str>>()[..] {
            [value] => unnamed.push(value),
            ["dim" | ".Dim", value] => values[1] = Some(value),
            [name, value] => values[PARAMETERS.iter().position(|known| *known == name)?] = Some(value),
            _ => return None,
        }
    }
    for value in unnamed {
        *values.iter_mut().find(|slot| slot.is_none())? = Some(value);
    }
    // The sizes are used, and only the names are left out.
    omissions.skip_syntax(values[4].unwrap_or_default());
    Some(values)
}

/// The inside of `c(…)`, if that is all of `text`.
fn vector(text: &str) -> Option<&str> {
    let (inside, rest) = groups::leading(text.strip_prefix('c')?)?;
    (rest.is_empty() && !inside.contains([':', '('])).then_some(inside)
}

fn size(text: &str) -> Result<usize, ReadError> {
    let size = text.trim().trim_end_matches('L').parse().ok();
    size.filter(|&size| size > 0).ok_or_else(|| ReadError::UnknownSize(text.trim().into()))
}

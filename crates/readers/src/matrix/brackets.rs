//! Nested brackets, whose innermost lists are the rows. `np.array(…)` may wrap them, but `2 * […]` is refused.

use super::{
    cell::{is_ellipsis, is_meant_as_number},
    error::ReadError,
    groups::{self, Group},
    omissions::Omissions,
};

/// Functions that only list their arguments. So does any whose name ends in "of" or "list".
const LISTS: [&str; 6] = ["c", "array", "vector", "seq", "row", "rbind"];
/// Functions that only wrap or show a list, and so never hold the numbers themselves.
const WRAPPERS: [&str; 11] =
    ["matrix", "mat", "asarray", "asmatrix", "tensor", "constant", "from", "tuple", "print", "println", "log"];
/// Named arguments that cannot change the shape.
const HARMLESS_ARGUMENTS: [&str; 6] = ["dtype", "columns", "index", "device", "requires_grad", "copy"];

/// The numbers that a statement writes out. A list is held as the text between its brackets.
pub(super) enum Value<'a> {
    /// As in `[[1, 2], [3, 4]]`.
    Nested(Vec<&'a str>),
    /// As in `[1, 2]`, or `[1] [2]`.
    Flat(Vec<&'a str>),
    /// Rows that are already cut into cells, as from R's `matrix(…)`.
    Cells(Vec<Vec<&'a str>>),
}

/// Finds the innermost lists of `value`. `outer` and `tail` are what [`groups::split`] gave for it.
pub(super) fn lists<'a>(
    value: &str,
    outer: &[Group<'a>],
    tail: &str,
    omissions: &mut Omissions,
) -> Result<Value<'a>, ReadError> {
    let mut parser = Parser { value, omissions };
    let is_transposed =
        tail.starts_with('\'') || tail.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic));
    if is_transposed {
        return Err(ReadError::Stray(tail.trim().into()));
    }
    let (rows, depth) = parser.rows(outer, tail)?;
    Ok(if depth == 0 { Value::Flat(rows) } else { Value::Nested(rows) })
}

struct Parser<'p, 'o> {
    value: &'p str,
    omissions: &'p mut Omissions<'o>,
}

impl Parser<'_, '_> {
    /// The innermost lists of some groups, and how deep they are nested. The depth is 0 if the groups are those lists.
    fn rows<'a>(&mut self, groups: &[Group<'a>], tail: &str) -> Result<(Vec<&'a str>, usize), ReadError> {
        let mut rows = Vec::new();
        let mut depth = 0;
        for group in groups {
            self.check_gap(group.before)?;
            let (inner, inner_tail) = groups::split(self.without_arguments(group)?);
            self.check_function(group, &inner)?;
            if inner.is_empty() {
                rows.push(group.inside);
                continue;
            }
            let (inner_rows, inner_depth) = self.rows(&inner, inner_tail)?;
            let is_wrapped_row = group.function().is_some() && inner_rows.len() == 1 && inner_depth == 0;
            if groups.len() > 1 && !is_wrapped_row {
                return Err(ReadError::SeveralMatrices);
            }
            rows.extend(inner_rows);
            depth = if is_wrapped_row { 0 } else { inner_depth + 1 };
        }
        self.check_gap(tail)?;
        Ok((rows, depth))
    }

    /// The inside of a group, up to any named arguments such as `dtype=int64`.
    fn without_arguments<'a>(&mut self, group: &Group<'a>) -> Result<&'a str, ReadError> {
        if group.function().is_none() || !group.inside.contains('=') {
            return Ok(group.inside);
        }
        let mut arguments = groups::split_outside(group.inside, |byte| byte == b',');
        let (data, named) = group.inside.split_at(arguments.next().map_or(0, str::len));
        let is_harmless =
            |argument: &str| HARMLESS_ARGUMENTS.iter().any(|name| argument.trim_start().starts_with(name));
        if !arguments.all(is_harmless) || !data.contains(['[', '{', '(']) {
            return Err(self.computed());
        }
        self.omissions.skip_syntax(named);
        Ok(data)
    }

    /// Refuses a function that computes its numbers, such as `zeros(2, 2)`.
    fn check_function(&self, group: &Group, inner: &[Group]) -> Result<(), ReadError> {
        let Some(name) = group.function().map(str::to_ascii_lowercase) else { return Ok(()) };
        let is_list = LISTS.contains(&name.as_str()) || name.ends_with("of") || name.ends_with("list");
        let is_literal = match inner.first() {
            // `new Array(3)` gives a size, and not a cell.
            None => is_list && !group.before.contains("new "),
            // A data frame takes a dictionary's lists as its columns, and not as its rows.
            Some(first) if name == "dataframe" => first.opener != '{',
            Some(_) => is_list || WRAPPERS.contains(&name.as_str()),
        };
        if is_literal { Ok(()) } else { Err(self.computed()) }
    }

    /// Refuses numbers and arithmetic that stand between the lists, outside any row.
    fn check_gap(&mut self, gap: &str) -> Result<(), ReadError> {
        if gap.bytes().all(|byte| byte.is_ascii_whitespace() || byte == b',') {
            return Ok(());
        }
        let words = || gap.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
        let number = words().find(|word| is_meant_as_number(word) && !word.starts_with('[') && !word.ends_with(':'));
        // A name with a comma after it was meant as a row.
        let name = gap.rsplit(',').skip(1).find(|item| item.contains(char::is_alphabetic) && !item.contains(':'));
        let is_repeated = number.is_some() && gap.contains(';');
        match number.or(name.filter(|_| gap.trim_start().starts_with(','))) {
            Some(word) if is_ellipsis(word) => Err(ReadError::CutShort),
            _ if is_repeated || gap.contains(['*', '+', '-', '/', '^', '@']) || gap.contains(" for ") => {
                Err(self.computed())
            }
            Some(word) => Err(ReadError::Stray(word.trim().into())),
            None => {
                self.omissions.skip_syntax(gap);
                Ok(())
            }
        }
    }

    fn computed(&self) -> ReadError {
        ReadError::Computed(self.value.trim().into())
    }
}

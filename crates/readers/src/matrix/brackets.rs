//! Nested brackets: the rows are the innermost lists. Names may stand around them, but nothing that would change them.

use super::{
    cell::{is_ellipsis, is_meant_as_number},
    groups::{self, Group},
    omissions::Omissions,
    refusal::{ReadError, Refusal},
};

/// Functions that only list their arguments. So does any whose name ends in "of" or "list".
const LISTS: [&str; 6] = ["c", "array", "vector", "seq", "row", "rbind"];
/// Functions that only wrap or show a list, and so never hold the numbers themselves.
const WRAPPERS: [&str; 12] = [
    "matrix",
    "mat",
    "asarray",
    "asmatrix",
    "tensor",
    "constant",
    "dataframe",
    "from",
    "tuple",
    "print",
    "println",
    "log",
];
/// Named arguments that cannot change the shape.
const HARMLESS_ARGUMENTS: [&str; 6] = ["dtype", "columns", "index", "device", "requires_grad", "copy"];

/// The insides of some lists.
pub(super) enum Lists<'a> {
    /// As in `[[1, 2], [3, 4]]`.
    Nested(Vec<&'a str>),
    /// As in `[1, 2]`, or `[1] [2]`.
    Flat(Vec<&'a str>),
}

/// The lists that `value` writes out, whose outermost groups are `outer` and are followed by `tail`.
pub(super) fn lists<'a>(
    value: &str,
    outer: &[Group<'a>],
    tail: &str,
    omissions: &mut Omissions,
) -> Result<Lists<'a>, Refusal> {
    let mut parser = Parser { value, omissions };
    let is_transposed =
        tail.starts_with('\'') || tail.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_alphabetic));
    if is_transposed {
        return Err(ReadError::Stray(tail.trim().into()).into());
    }
    let (rows, depth) = parser.rows(outer, tail)?;
    Ok(if depth == 0 { Lists::Flat(rows) } else { Lists::Nested(rows) })
}

struct Parser<'p, 'o> {
    value: &'p str,
    omissions: &'p mut Omissions<'o>,
}

impl Parser<'_, '_> {
    /// The rows in or among some groups, and how many levels down they are.
    fn rows<'a>(&mut self, groups: &[Group<'a>], tail: &str) -> Result<(Vec<&'a str>, usize), Refusal> {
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
                return Err(ReadError::SeveralMatrices.into());
            }
            rows.extend(inner_rows);
            depth = if is_wrapped_row { 0 } else { inner_depth + 1 };
        }
        self.check_gap(tail)?;
        Ok((rows, depth))
    }

    /// The inside of a group, up to any named arguments such as `dtype=int64`.
    fn without_arguments<'a>(&mut self, group: &Group<'a>) -> Result<&'a str, Refusal> {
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

    fn check_function(&self, group: &Group, inner: &[Group]) -> Result<(), Refusal> {
        let Some(name) = group.function().map(str::to_ascii_lowercase) else { return Ok(()) };
        let is_list = LISTS.contains(&name.as_str()) || name.ends_with("of") || name.ends_with("list");
        let is_literal = match inner.first() {
            // `new Array(3)` gives a size, and a data frame takes a dictionary as its columns.
            None => is_list && !group.before.contains("new "),
            Some(first) => {
                is_list || (WRAPPERS.contains(&name.as_str()) && (name != "dataframe" || first.opener != '{'))
            }
        };
        if is_literal { Ok(()) } else { Err(self.computed()) }
    }

    /// Checks what stands between two brackets, outside any row.
    fn check_gap(&mut self, gap: &str) -> Result<(), Refusal> {
        if gap.bytes().all(|byte| byte.is_ascii_whitespace() || byte == b',') {
            return Ok(());
        }
        let words = || gap.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
        let number = words().find(|word| is_meant_as_number(word) && !word.starts_with('[') && !word.ends_with(':'));
        // A name with a comma after it was meant as a row.
        let name = gap.rsplit(',').skip(1).find(|item| item.contains(char::is_alphabetic) && !item.contains(':'));
        let is_repeated = number.is_some() && gap.contains(';');
        match number.or(name.filter(|_| gap.trim_start().starts_with(','))) {
            Some(word) if is_ellipsis(word) => Err(ReadError::CutShort.into()),
            _ if is_repeated || gap.contains(['*', '+', '-', '/', '^', '@']) || gap.contains(" for ") => {
                Err(self.computed())
            }
            Some(word) => Err(ReadError::Stray(word.trim().into()).into()),
            None => {
                self.omissions.skip_syntax(gap);
                Ok(())
            }
        }
    }

    fn computed(&self) -> Refusal {
        Refusal::Computed(self.value.trim().into())
    }
}

//! A LaTeX matrix, array or tabular.

use games::matrix::MAX_CELLS;

use super::{
    cell::is_word,
    error::ReadError,
    groups,
    omissions::Omissions,
    row::{Row, Separator},
};

const BEGIN: &str = "\\begin{";
const END: &str = "\\end{";
const RULES: [&str; 4] = ["\\hline", "\\toprule", "\\midrule", "\\bottomrule"];
/// What opens or closes a formula, or one side of it.
const FORMULA_STARTS: [&str; 5] = ["=", "$", "\\[", "\\(", BEGIN];
const FORMULA_ENDS: [&str; 6] = ["$", "\\]", "\\)", "\\label", "\\tag", END];
/// What may stand beside a matrix without changing it.
const DECORATIONS: [&str; 6] = ["\\left", "\\right", "\\displaystyle", "\\quad", "\\{", "\\}"];

/// Where the first environment that holds rows begins, and its name.
pub(super) fn environment(text: &str) -> Option<(usize, &str)> {
    text.match_indices(BEGIN).find_map(|(at, _)| {
        let rest = &text[at + BEGIN.len()..];
        let name = &rest[..rest.find(|c: char| !c.is_ascii_alphabetic() && c != '*')?];
        let has_rows = name.contains("matrix") || name.contains("tabular") || ["array", "longtable"].contains(&name);
        (has_rows && rest[name.len()..].starts_with('}')).then_some((at, name))
    })
}

pub(super) fn rows<'a>(text: &'a str, omissions: &mut Omissions) -> Result<Vec<Row<'a>>, ReadError> {
    let (at, name) = environment(text).ok_or(ReadError::Empty)?;
    let before = &text[..at];
    let rest = &text[at + BEGIN.len() + name.len() + 1..];
    let (inside, after) = rest.split_once(END).ok_or(ReadError::Unbalanced)?;
    let after = after.split_once('}').ok_or(ReadError::Unbalanced)?.1;
    if let Some((second, _)) = environment(after) {
        return Err(ReadError::Stray(after[second..].trim_end().into()));
    }
    if name.contains("matrix") || name == "array" {
        check_alone(formula_before(before))?;
        check_alone(formula_after(after))?;
    }

    omissions.skip_syntax(before);
    let mut rows = Vec::new();
    for line in inside.split("\\\\").take(MAX_CELLS + 2) {
        let cells = without_layout(line);
        omissions.skip_syntax(&line[..line.len() - cells.len()]);
        let row = Row { text: cells, label: None, values: cells.trim_end(), separator: Separator::Ampersand };
        rows.extend((!cells.is_empty()).then(|| if cells.contains('&') { row } else { Row::of_line(cells) }));
    }
    omissions.skip_syntax(after);
    Ok(rows)
}

/// A row without the rules, the alignments such as `{cc}` and the spacing such as `[2pt]` that come before it.
fn without_layout(mut line: &str) -> &str {
    let after_rule = |line| RULES.iter().find_map(|rule| str::strip_prefix(line, rule));
    let after_option = |line| groups::leading(line).filter(|(inside, _)| inside.contains(char::is_alphabetic));
    while let Some(rest) = after_rule(line.trim_start()).or_else(|| Some(after_option(line.trim_start())?.1)) {
        line = rest;
    }
    line.trim_start()
}

/// The part of the formula that stands just before the matrix.
fn formula_before(text: &str) -> &str {
    let starts = FORMULA_STARTS.iter().filter_map(|&mark| {
        let after = text.rfind(mark)? + mark.len();
        if mark == BEGIN { Some(after + text[after..].find('}')? + 1) } else { Some(after) }
    });
    text[starts.max().unwrap_or(0)..].lines().rfind(|line| !is_decoration(line)).unwrap_or_default()
}

fn formula_after(text: &str) -> &str {
    let end = FORMULA_ENDS.iter().filter_map(|mark| text.find(mark)).min().unwrap_or(text.len());
    text[..end].lines().find(|line| !is_decoration(line)).unwrap_or_default()
}

fn without_decoration(text: &str) -> String {
    let text = DECORATIONS.iter().fold(text.to_string(), |text, command| text.replace(command, ""));
    text.trim_matches(|c: char| c.is_whitespace() || "()[]|.,;&`".contains(c)).into()
}

fn is_decoration(text: &str) -> bool {
    without_decoration(text).is_empty()
        || ["%", "`", "//", "\\label"].iter().any(|mark| text.trim_start().starts_with(mark))
}

/// Refuses a sign, a factor or a power beside the matrix, as in `2A` or `A^T`. A sentence beside it is fine.
fn check_alone(beside: &str) -> Result<(), ReadError> {
    let text = without_decoration(beside);
    let is_sentence = text.split_whitespace().any(is_word) && !text.starts_with(['^', '+']) && !text.ends_with('-');
    if text.is_empty() || text.ends_with(':') || is_sentence { Ok(()) } else { Err(ReadError::Stray(text)) }
}

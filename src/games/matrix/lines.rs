//! Finds the rows of a matrix that is not code, without the rules and labels that tables put around them.

use super::{
    MAX_CELLS,
    cells::{Separator, is_frame},
    read::Notes,
    titles::{is_footer, starts_like_a_number},
};

const INDEX_NAMES: [&str; 4] = ["#", "row", "index", "(index)"];
const LATEX_RULES: [&str; 4] = ["\\hline", "\\toprule", "\\midrule", "\\bottomrule"];

/// The rows of a matrix that is written a row to a line, or with `;` or LaTeX's `\\` between rows.
pub(super) fn rows<'a>(body: &'a str, header: Option<&'a str>, notes: &mut Notes) -> Vec<&'a str> {
    let mut rows: Vec<&str> = match latex_rows(body) {
        Some(rows) => rows.into_iter().filter(|row| !row.is_empty() && !is_header_row(row, notes)).collect(),
        None => body.trim_end().split('\n').filter(|line| !skip_filler(line, notes)).take(MAX_CELLS + 1).collect(),
    };
    while rows.len() > 1 && rows.last().is_some_and(|line| is_footer(line)) {
        rows.pop();
        notes.add("closing text skipped");
    }
    if starts_with_its_size(&rows) {
        rows.remove(0);
        notes.add("size line skipped");
    }
    for row in &mut rows {
        if let Some(numbers) = after_label(row) {
            *row = numbers;
            notes.add("labels skipped");
        }
    }
    if let [line] = rows[..]
        && line.contains(';')
        && line.split(';').any(|row| row.trim().contains([' ', ',', '\t']) && !row.contains('"'))
    {
        return line.split(';').filter(|row| !row.trim().is_empty()).take(MAX_CELLS + 1).collect();
    }
    without_label_column(rows, header, notes)
}

/// Whether a line such as `3` or `3 3` stands above a square of that size. `2 2` could as well be a row.
fn starts_with_its_size(rows: &[&str]) -> bool {
    let [first, second, _, ..] = rows else { return false };
    let (side, sizes) = (rows.len() - 1, cells(first).take(3).count());
    sizes < side.min(3) && cells(first).all(|size| size.parse() == Ok(side)) && cells(second).count() == side
}

/// Notes a blank row or a rule, and says whether the line was one.
pub(super) fn skip_filler(line: &str, notes: &mut Notes) -> bool {
    let is_blank = |c: char| c.is_whitespace() || is_frame(c) || ",;\"".contains(c);
    let is_rule = |c: char| "-+=:_*~`".contains(c) || ('─'..='╿').contains(&c);
    let note = if line.chars().all(is_blank) {
        "blank rows skipped"
    } else if line.chars().all(|c| is_blank(c) || is_rule(c)) && is_drawn(line) {
        "rules skipped"
    } else {
        return false;
    };
    notes.add(note);
    true
}

/// Lone dashes, as in `- -`, stand for missing numbers rather than for a line.
fn is_drawn(line: &str) -> bool {
    line.contains('|') || line.split([' ', '\t', ',', ';']).any(|part| part.trim().len() > 1)
}

fn is_header_row(row: &str, notes: &mut Notes) -> bool {
    let is_header = row.contains('&') && !row.contains(|c: char| c.is_ascii_digit()) && !row.contains("dots");
    if is_header {
        notes.add("header row skipped");
    }
    is_header
}

/// What follows a label such as `Row 1:`, `A =` or R's `[1,]`.
pub(super) fn after_label(row: &str) -> Option<&str> {
    let row = row.trim_start();
    let start = &row[..row.floor_char_boundary(40)];
    let end = if start.starts_with('[') { start.find(",]")? + 2 } else { start.find([':', '='])? + 1 };
    let is_time = starts_like_a_number(row) && !row[end..].starts_with([' ', '\t']);
    let holds_cells = start[..end].split_whitespace().filter(|word| starts_like_a_number(word)).count() > 1;
    (!is_time && !holds_cells).then(|| row[end..].trim_start())
}

pub(super) fn cells(row: &str) -> impl Iterator<Item = &str> {
    let separator = Separator::of(row, false);
    let (mut rest, _) = separator.trim(row);
    std::iter::from_fn(move || {
        let (cell, after) = (!rest.is_empty()).then(|| separator.split(rest))?;
        rest = after;
        Some(cell)
    })
}

/// Drops a first column of names under a header, or the row numbers that a data frame prints.
fn without_label_column<'a>(rows: Vec<&'a str>, header: Option<&str>, notes: &mut Notes) -> Vec<&'a str> {
    let first_cell = |row: &&'a str| cells(row).next().unwrap_or_default().trim_matches('"');
    let counts_from = |first: usize, cells: &mut dyn Iterator<Item = &'a str>| {
        (first..).zip(cells).all(|(number, cell)| cell.parse() == Ok(number))
    };
    // Above its row numbers, a data frame's header has no cell, or one that says what they are.
    let is_data_frame = |header: &str, rows: &[&'a str]| {
        let Some(first) = rows.first().filter(|_| rows.len() > 1) else { return false };
        let names_the_index =
            cells(header).next().is_some_and(|name| INDEX_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)));
        let has_corner = header.starts_with([' ', '\t', ',', ';', '|', '"'])
            || cells(header).all(|name| name.len() <= 2 && !starts_like_a_number(name));
        (0..2).any(|from| counts_from(from, &mut rows.iter().map(first_cell)))
            && !header.trim_end().ends_with([':', '='])
            && (names_the_index || (has_corner && cells(header).count() + 1 == cells(first).count()))
    };
    let is_name = |row: &&'a str| first_cell(row).starts_with(|c: char| c.is_ascii_alphabetic());
    let labelled = match (header, &rows[..]) {
        (_, [numbers, below @ ..])
            if is_data_frame(numbers, below) && (0..2).any(|from| counts_from(from, &mut cells(numbers))) =>
        {
            notes.add("header row skipped");
            below
        }
        (Some(header), rows) if is_data_frame(header, rows) || (rows.len() > 1 && rows.iter().all(is_name)) => rows,
        _ => return rows,
    };
    notes.add("labels skipped");
    let without_label = |row: &&'a str| {
        let separator = Separator::of(row, false);
        separator.split(separator.trim(row).0).1
    };
    labelled.iter().map(without_label).collect()
}

fn latex_rows(body: &str) -> Option<Vec<&str>> {
    let opening = body.lines().next()?.find("\\begin{")?;
    let (_, inside) = body[opening..].split_once('}')?;
    // An array or a tabular has its column alignments next.
    let inside = inside.strip_prefix('{').and_then(|rest| rest.split_once('}')).map_or(inside, |(_, rest)| rest);
    let (inside, _) = inside.split_once("\\end{")?;
    Some(
        inside
            .split("\\\\")
            .map(|row| LATEX_RULES.iter().fold(row.trim(), |row, rule| row.trim_start_matches(rule).trim()))
            .take(MAX_CELLS + 1)
            .collect(),
    )
}

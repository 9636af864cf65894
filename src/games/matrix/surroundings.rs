//! Tells a matrix's rows from what programs and documents put around them: titles, headers, rules and labels.

use super::{
    MAX_CELLS,
    cells::{Separator, is_ellipsis, is_frame},
    read::Notes,
};

/// Skips the lines above the matrix. Returns the last of them, which may be a header row, and the rest.
pub(super) fn skip_titles<'a>(text: &'a str, notes: &mut Notes) -> (Option<&'a str>, &'a str) {
    let (mut header, mut rest) = (None, text);
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if !skip_filler(line, notes) {
            // With no numbers below it, a line is a row to complain about.
            if !is_title(line.trim()) || !after.contains(|c: char| c.is_ascii_digit()) {
                break;
            }
            let is_header = Separator::of(line, false) != Separator::Space && !line.trim_end().ends_with(':');
            notes.add(if is_header { "header row skipped" } else { "title skipped" });
            header = Some(line);
        }
        rest = after;
    }
    (header, rest)
}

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

/// Notes a blank row or a rule, and says whether the line was one.
fn skip_filler(line: &str, notes: &mut Notes) -> bool {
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

fn starts_like_a_number(word: &str) -> bool {
    word.trim_start_matches(['"', '\'', '-', '−', '–', '+', '.']).starts_with(|c: char| c.is_ascii_digit())
}

/// How many real words a line has, and how many things that were meant as numbers.
fn words_and_numbers(line: &str) -> (usize, usize) {
    let parts = || line.split(|c: char| c.is_whitespace() || ",;|&=[]{}()".contains(c)).take(100);
    let is_word = |part: &&str| part.chars().take_while(char::is_ascii_alphabetic).count() >= 3;
    (parts().filter(is_word).count(), parts().filter(|part| starts_like_a_number(part)).count())
}

/// A line that is plainly not a row. One that might be a mistyped row must not pass.
fn is_title(line: &str) -> bool {
    if line.ends_with([':', '=']) || ["//", "# ", "% ", "```", "[,1]", "sep="].iter().any(|mark| line.starts_with(mark))
    {
        return true;
    }
    if starts_like_a_number(line) && !line.contains(['x', '×']) || line.contains("\\begin{") || is_ellipsis(line) {
        return false;
    }
    let count = |brackets: [char; 3]| line.chars().filter(|c| brackets.contains(c)).count();
    let (words, numbers) = words_and_numbers(line);
    if count(['[', '{', '(']) != count([']', '}', ')']) || line.starts_with(['[', '{']) {
        return false;
    }
    if numbers > 0 && (line.contains(['[', '{']) || line.contains("((")) {
        return false;
    }
    let lower = line.to_ascii_lowercase();
    let names_a_matrix = (lower.contains("matrix") || lower.contains("table")) && !line.contains([':', '=']);
    let has_only_names = cells(line).all(|cell| !starts_like_a_number(cell)) && after_label(line).is_none();
    has_only_names || words > numbers || (names_a_matrix && numbers <= 2)
}

fn is_header_row(row: &str, notes: &mut Notes) -> bool {
    let is_header = row.contains('&') && !row.contains(|c: char| c.is_ascii_digit()) && !row.contains("dots");
    if is_header {
        notes.add("header row skipped");
    }
    is_header
}

/// Such as "(2 rows)" or "Process finished with exit code 0".
fn is_footer(line: &str) -> bool {
    let (words, numbers) = words_and_numbers(line);
    let is_prose = words >= 4 && words > numbers && Separator::of(line, false) == Separator::Space;
    is_prose || (line.trim_start().starts_with(['(', '[']) && line.contains("row"))
}

/// What follows a label such as `Row 1:`, `A =` or R's `[1,]`.
fn after_label(row: &str) -> Option<&str> {
    let row = row.trim_start();
    let start = &row[..row.floor_char_boundary(40)];
    let end = if start.starts_with('[') { start.find(",]")? + 2 } else { start.find([':', '='])? + 1 };
    let is_time = starts_like_a_number(row) && !row[end..].starts_with([' ', '\t']);
    let holds_cells = start[..end].split_whitespace().filter(|word| starts_like_a_number(word)).count() > 1;
    (!is_time && !holds_cells).then(|| row[end..].trim_start())
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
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
    // A data frame's header has no cell above its row numbers.
    let is_data_frame = |header: &str, rows: &[&'a str]| {
        rows.len() > 1
            && (0..2).any(|first| counts_from(first, &mut rows.iter().map(first_cell)))
            && cells(header).count() + 1 == cells(rows[0]).count()
            && header.starts_with([' ', '\t', ',', ';', '|', '"'])
            && !header.trim_end().ends_with([':', '='])
    };
    let is_name = |row: &&'a str| first_cell(row).starts_with(|c: char| c.is_ascii_alphabetic());
    let labelled = match (header, &rows[..]) {
        (_, [numbers, below @ ..]) if is_data_frame(numbers, below) && counts_from(0, &mut cells(numbers)) => {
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
    Some(inside.split("\\\\").map(|row| row.trim().trim_start_matches("\\hline").trim()).take(MAX_CELLS + 1).collect())
}

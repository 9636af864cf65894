//! Tells the text above and below a matrix from its rows. A line that might be a mistyped row is never skipped.

use super::{
    brackets::is_balanced,
    cells::{Separator, is_ellipsis},
    lines::{after_label, cells, skip_filler},
    read::Notes,
};

const MAX_TITLES: usize = 200;
/// How comments, prompts and the like begin.
const MARKS: [&str; 9] = ["//", "# ", "% ", "```", "[,1]", "sep=", "#define", "#include", "In ["];
/// Words that make a title of a line such as "Matrix 1".
const TITLE_WORDS: [&str; 4] = ["matrix", "table", "example", "test"];
/// What programs print for a number that is missing.
const MISSING: [&str; 6] = ["nan", "null", "none", "n/a", "na", "inf"];

/// Skips the lines above the matrix. Returns the last of them, which may be a header row, and the rest.
pub(super) fn skip<'a>(text: &'a str, notes: &mut Notes) -> (Option<&'a str>, &'a str) {
    let (mut header, mut rest, mut titles) = (None, from_latex_matrix(text, notes), 0);
    let after_last_digit = text.len() - text.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
    while !rest.is_empty() && titles < MAX_TITLES {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if !skip_filler(line, notes) {
            // With no numbers below it, a line is a row to complain about.
            if after.len() <= after_last_digit || !is_title(line.trim(), after) {
                break;
            }
            let is_header = Separator::of(line, false) != Separator::Space && !line.trim_end().ends_with([':', ';']);
            notes.add(if is_header { "header row skipped" } else { "title skipped" });
            (header, titles) = (Some(line), titles + 1);
        }
        rest = after;
    }
    (header, rest)
}

/// The text from the innermost LaTeX environment on, if it has one near its start.
fn from_latex_matrix<'a>(text: &'a str, notes: &mut Notes) -> &'a str {
    let start = &text[..text.floor_char_boundary(1000)];
    let before_rows = start.split("\\\\").next().unwrap_or_default();
    let Some(begin) = before_rows.rfind("\\begin{") else { return text };
    notes.add("in LaTeX");
    &text[begin..]
}

pub(super) fn starts_like_a_number(word: &str) -> bool {
    word.trim_start_matches(['"', '\'', '-', '−', '–', '+', '.']).starts_with(|c: char| c.is_ascii_digit())
}

/// How many real words a line has, and how many things that were meant as numbers.
fn words_and_numbers(line: &str) -> (usize, usize) {
    let parts = || line.split(|c: char| c.is_whitespace() || ",;|&=[]{}()".contains(c)).take(100);
    let is_word = |part: &&str| part.chars().take_while(char::is_ascii_alphabetic).count() >= 3;
    (parts().filter(is_word).count(), parts().filter(|part| starts_like_a_number(part)).count())
}

/// How many cells a line has after any label. Counting on beyond a title's length would be wasted.
fn width(line: &str) -> usize {
    cells(after_label(line).unwrap_or(line)).take(100).count()
}

fn is_title(line: &str, below: &str) -> bool {
    if MARKS.iter().any(|mark| line.starts_with(mark)) || line.contains("(index)") {
        return true;
    }
    if (starts_like_a_number(line) && !line.contains(['x', '×'])) || line.contains("\\begin{") || is_ellipsis(line) {
        return false;
    }
    if line.ends_with([':', '=']) {
        return true;
    }
    let (words, numbers) = words_and_numbers(line);
    let has_numbers_in_brackets =
        numbers > 0 && (line.contains(['[', '{']) || line.contains("((") || line.starts_with('('));
    if !is_balanced(line) || line.starts_with(['[', '{']) || has_numbers_in_brackets {
        return false;
    }
    let first_row = below.lines().find(|line| line.contains(|c: char| c.is_ascii_digit())).unwrap_or_default();
    let is_as_wide_as_a_row = width(line) == width(first_row);
    if let Some(value) = after_label(line).filter(|value| starts_like_a_number(value)) {
        // "Rows: 2" gives a size, but "First row: 1 2" gives a row.
        return width(value) == 1 && (!is_as_wide_as_a_row || words > 2);
    }
    let lower = line.to_ascii_lowercase();
    let stands_for_a_number =
        |cell: &str| MISSING.contains(&cell) || (cell.starts_with('#') && cell.len() > 1) || cell.ends_with('!');
    let looks_like_digits = line.chars().all(|c| "lIOo,;\t ".contains(c));
    if is_as_wide_as_a_row && (looks_like_digits || cells(&lower).any(stands_for_a_number)) {
        return false;
    }
    cells(line).all(|cell| !starts_like_a_number(cell))
        || (words > numbers && !is_as_wide_as_a_row)
        || (numbers <= 2 && TITLE_WORDS.iter().any(|word| lower.contains(word)))
}

/// Such as "(2 rows)", "Done." or "Process finished with exit code 0".
pub(super) fn is_footer(line: &str) -> bool {
    let (line, (words, numbers)) = (line.trim(), words_and_numbers(line));
    let is_sentence = words >= 4 || (numbers == 0 && line.ends_with(['.', '!', '=']));
    let is_prose = is_sentence && words > numbers && !line.contains([':', '#', '\t', ',']);
    is_prose || (line.starts_with(['(', '[']) && line.contains("row"))
}

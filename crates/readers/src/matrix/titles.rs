//! Tells the text above and below a grid from its rows. A line that might be a mistyped row is never skipped.

use super::{
    cell::{is_meant_as_number, is_word},
    headings::lacks_corner,
    omissions::{Kind, Omissions},
    row::{Row, Separator},
};

const MAX_TITLES: usize = 200;
/// How comments, prompts and the like begin.
const COMMENT_STARTS: [&str; 11] = ["//", "# ", "## ", "% ", "```", "[,1]", "sep=", "#define", "#include", "In [", ">"];
/// Words that make a title of a line such as "Matrix 1", which is as wide as a row and has a number.
const TITLE_WORDS: [&str; 12] =
    ["matri", "table", "example", "test", "rotat", "degree", "turn", "size", "rows", "question", "exercise", "step"];
/// A line of this many words is a sentence, even if it has a number.
const SENTENCE_WORDS: usize = 4;

/// The rows, and any heading, without the lines above and below them.
pub(super) fn trim<'a, 'b>(lines: &'b [Row<'a>], omissions: &mut Omissions) -> &'b [Row<'a>] {
    let top = &lines[..lines.len().min(MAX_TITLES + 2)];
    let width =
        top.iter().filter(|row| is_all_numbers(row) && !is_clearly_text(row)).map(Row::width).max().unwrap_or(0);
    let Some(first) = top.iter().position(|row| row.numbers() > 0 && !is_prose(row, width) && !is_setting(row, width))
    else {
        return lines;
    };
    let closing = lines[first + 1..].iter().rev().take_while(|row| words(row) > 0 && is_prose(row, width)).count();
    let end = lines.len() - closing;
    let is_heading =
        |row: &Row| !is_clearly_text(row) && (row.width() == width || lacks_corner(row, &lines[first..end]));
    let start = first - usize::from(lines[..first].last().is_some_and(|row| row.numbers() == 0 && is_heading(row)));

    for row in &lines[..start] {
        omissions.skip(row.text, Kind::Title);
    }
    for row in &lines[end..] {
        omissions.skip(row.text, Kind::Closing);
    }
    &lines[start..end]
}

/// Whether the start or end of a line shows that it is not a row, as in `// sizes`, `A =` or `Done.`.
pub(super) fn is_clearly_text(row: &Row) -> bool {
    let text = row.text.trim();
    COMMENT_STARTS.iter().any(|mark| text.starts_with(mark))
        || text.contains("<-")
        || (text.ends_with([':', '=']) && (row.numbers() == 0 || words(row) > 0))
        || (text.ends_with(['.', '!']) && row.numbers() == 0 && words(row) > 0)
}

/// Whether a line cannot be one of the rows, which are `width` cells wide.
fn is_prose(row: &Row, width: usize) -> bool {
    let words = words(row);
    let numbers = row.numbers();
    let has_title_word = || TITLE_WORDS.iter().any(|word| row.values.to_ascii_lowercase().contains(word));
    let is_phrase = row.separator == Separator::Space && row.label.is_none() && numbers > 0;
    is_clearly_text(row)
        || (row.width() != width && words > numbers)
        || (is_phrase && words > numbers && words >= SENTENCE_WORDS)
        || (is_phrase && numbers <= 2 && has_title_word())
}

/// Whether a line sets one value, as `n = 2` or "Size: 2" does.
fn is_setting(row: &Row, width: usize) -> bool {
    row.label.is_some_and(|label| !label.contains(char::is_numeric)) && row.width() == 1 && width > 1
}

/// Whether every cell is a number, except perhaps the first, which may be a label.
fn is_all_numbers(row: &Row) -> bool {
    row.numbers() > 0 && row.cells().skip_while(|cell| cell.is_empty()).skip(1).all(is_meant_as_number)
}

fn words(row: &Row) -> usize {
    row.values.split(|c: char| c.is_whitespace() || ",;|&=[]{}()\"".contains(c)).filter(|piece| is_word(piece)).count()
}

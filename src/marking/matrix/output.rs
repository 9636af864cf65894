//! Finds the result in the whole of what a program printed.

use crate::{
    read::matrix::{Choices, Outcome, ReadError, Refusal, read_with},
    rules::matrix::Matrix,
};

/// Lines of numbers that follow one another, without their labels.
#[derive(Default)]
struct Block<'a> {
    lines: Vec<&'a str>,
    /// The letters of the label on its last line. Rows that are labelled alike belong together.
    label: String,
}

/// The last matrix in `lines` that is not an echo of the `original`, and whether others were passed over for it.
pub(super) fn find(lines: &[&str], original: &Matrix) -> (Outcome, bool) {
    let read = |lines: &[&str]| read_with(&lines.join("\n"), Choices::default());
    let mut blocks = blocks(lines);
    // A lone number after the result is a time, or the answer to a menu.
    let is_several = |block: &Block| numbers(&block.lines).nth(1).is_some();
    if original.cells.len() > 1 && blocks.iter().any(is_several) {
        blocks.retain(is_several);
    }
    let Some(last) = blocks.last() else { return (read(lines), false) };
    let result = last_paragraph(without_echo(&last.lines, original));
    if blocks.len() == 1 && result.len() == last.lines.len() {
        // The reader knows more forms than this does, and says what it left out.
        let whole = read(lines);
        if whole.result.is_ok() {
            return (whole, false);
        }
    }
    (read(result), true)
}

/// Whether a program that should refuse its `input` has printed a matrix all the same.
pub(super) fn has_matrix(lines: &[&str], input: &str) -> bool {
    let is_printed = |block: &Block| {
        numbers(&block.lines).ne(numbers(&[input]))
            && (block.label.is_empty() || numbers(&block.lines).nth(1).is_some())
    };
    blocks(lines).iter().any(is_printed)
}

pub(super) fn why_unread(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Read(ReadError::Empty) => "No matrix was found in this.".into(),
        _ => format!("Your answer cannot be read. {refusal}"),
    }
}

fn blocks<'a>(lines: &[&'a str]) -> Vec<Block<'a>> {
    let mut blocks = vec![Block::default()];
    for line in lines {
        let (label, rest) = line.split_at(line.rfind([':', '=', '?', '>']).map_or(0, |at| at + 1));
        let label: String = label.chars().filter(|character| character.is_alphabetic()).collect();
        let is_text = rest.contains(char::is_alphabetic);
        let goes_on = |block: &&mut Block| !is_text && (label.is_empty() || label == block.label);
        match blocks.last_mut().filter(goes_on) {
            Some(block) => block.lines.push(rest),
            None if is_text => blocks.push(Block::default()),
            None => blocks.push(Block { lines: vec![rest], label }),
        }
    }
    blocks.retain(|block| numbers(&block.lines).next().is_some());
    blocks
}

fn numbers<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let pieces = lines.iter().flat_map(|line| line.split(|c: char| !c.is_ascii_digit() && c != '-'));
    pieces.filter(|piece| piece.ends_with(|c: char| c.is_ascii_digit()))
}

/// What follows the original, as it was typed or shown, if anything does.
fn without_echo<'a, 'b>(mut lines: &'b [&'a str], original: &Matrix) -> &'b [&'a str] {
    let size = original.rows().to_string();
    let after = |lines: &'b [&'a str], with_size: bool| {
        let mut echo = with_size.then_some(size.as_str()).into_iter().chain(original.values()).peekable();
        let mut rest = lines;
        while echo.peek().is_some() {
            let (line, others) = rest.split_first()?;
            numbers(&[line]).all(|number| echo.next() == Some(number)).then_some(())?;
            rest = others;
        }
        numbers(rest).next().map(|_| rest)
    };
    while let Some(rest) = after(lines, true).or_else(|| after(lines, false)) {
        lines = rest;
    }
    lines
}

/// What follows the last empty line, unless there is one between every two rows.
fn last_paragraph<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    let paragraphs = || lines.split(|line| line.trim().is_empty()).filter(|lines| numbers(lines).next().is_some());
    let has_rows = |lines: &&[&str]| lines.len() > 1 || lines.iter().any(|line| line.contains("[["));
    paragraphs().skip(1).last().filter(has_rows).unwrap_or(lines)
}

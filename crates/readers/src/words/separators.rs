//! Guesses what stands between a word and its hint, and between one entry and the next.

use itertools::Itertools;

use super::{
    choices::{Choices, EntryEnd, Separator},
    grid::{LONGEST_PHRASE, SAMPLE_ROWS, words_in},
    marks::{self, after_bullet, after_quote, numbered_words},
    names,
};

const SAMPLE_BYTES: usize = 50_000;

pub(super) fn guess(text: &str, chosen: &Choices) -> (Separator, EntryEnd) {
    let end = chosen.entry_end.clone().unwrap_or_else(|| entry_end(text, chosen.separator.as_ref()));
    (chosen.separator.clone().unwrap_or_else(|| separator(text, &end.mark())), end)
}

/// Quizlet can end each entry with any mark, such as the `;` of `chat,cat;chien,dog`. The first mark of the text is
/// taken as the separator, and the entry end is the mark that comes just before each later separator.
fn entry_end(text: &str, separator: Option<&Separator>) -> EntryEnd {
    if separator == Some(&Separator::NewLine) {
        return EntryEnd::EmptyLine;
    }
    let text = sample(text).trim();
    if text.lines().any(|line| names::label(line).is_some()) {
        return EntryEnd::NewLine;
    }
    let mut marks =
        marks::all(text).map(|mark| (&text[mark.at.clone()], mark)).skip_while(|(_, mark)| !mark.is_certain);
    let Some((first, _)) = marks.next().filter(|_| !text.starts_with('"')) else { return EntryEnd::NewLine };
    let mut ends = Vec::new();
    let mut previous = None;
    for (name, mark) in marks {
        ends.extend(previous.take().filter(|_| name == first));
        previous = (name != first).then_some((name, text[mark.at.end..].starts_with(' ')));
    }
    let end = ends.iter().map(|end| end.0).min_by_key(|end| end.len()).unwrap_or("\n");
    let is_consistent = first != "\n" && ends.iter().all(|other| other.0.ends_with(end));
    // "cat, a pet; small, furry" is one entry.
    let is_convincing = text.lines().count() <= ends.len() && !matches!(ends[..], [(_, true)]);
    match end {
        _ if end == "\n" || !is_consistent || !is_convincing => EntryEnd::NewLine,
        ";" => EntryEnd::Semicolon,
        _ => EntryEnd::Other(end.into()),
    }
}

pub(super) fn separator(text: &str, end: &str) -> Separator {
    let lines = sample(text).split(end).filter(|line| line.contains(char::is_alphanumeric) && !names::is_title(line));
    let lines = lines.map(|line| line[names::label(line).map_or(0, str::len)..].trim_start_matches(' '));
    let mut lines: Vec<&str> = lines.take(SAMPLE_ROWS).collect();
    if is_printed_in_columns(&lines) {
        return Separator::Numbers;
    }
    // Among numbered lines, the others may be notes.
    let is_numbered = 2 * lines.iter().filter_map(|line| after_bullet(line)).count() > lines.len();
    if is_numbered {
        lines.retain(|line| after_bullet(line).is_some() || line.starts_with(char::is_lowercase));
    }
    let lines: Vec<&str> =
        lines.into_iter().map(|line| after_quote(after_bullet(line).unwrap_or(line).trim_start_matches(' '))).collect();
    // Unless every line has one, a slash before another mark parts two spellings, as in "sofa / couch, a seat".
    let has_alternatives = !lines.iter().all(|line| line.contains(" / "));
    let vote_of = |line: &str| {
        line.split_once(" / ")
            .filter(|(word, _)| has_alternatives && vote(word).is_none())
            .and_then(|(_, rest)| vote(rest))
            .or_else(|| vote(line))
    };
    let marked: Vec<(&str, Separator)> = lines.iter().filter_map(|&line| Some((line, vote_of(line)?))).collect();
    match (&lines[..], &marked[..]) {
        ([only], []) if only.split_whitespace().nth(2).is_some() && end == "\n" => Separator::Space,
        (_, [])
            if !lines.is_empty()
                && lines.iter().filter(|line| is_row_of_words(line)).count() + 1 >= lines.len().max(2) =>
        {
            Separator::Space
        }
        (_, []) => lone_symbol(&lines).unwrap_or(Separator::None),
        (_, [(_, first), ..]) if *first != Separator::Mixed && marked.iter().all(|(_, vote)| vote == first) => {
            first.clone()
        }
        _ => delimiter(&marked, !is_numbered).unwrap_or(Separator::Mixed),
    }
}

/// Whether a line has more words than a phrase, and none of the little ones that a sentence has.
fn is_row_of_words(line: &str) -> bool {
    words_in(line) > LONGEST_PHRASE
        && line.split_whitespace().all(|word| word.chars().count() > 2 && word.chars().all(char::is_alphabetic))
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// The separator that one line suggests. A slash or a gap is often part of a word, so it suggests only `Mixed`.
fn vote(line: &str) -> Option<Separator> {
    let at = marks::first(line)?;
    match &line[at.clone()] {
        ":" if line[at.end..].trim().is_empty() => None,
        " (" => Some(Separator::Brackets),
        " / " | "   " | " " => Some(Separator::Mixed),
        mark => Some(Separator::of_mark(mark)),
    }
}

/// Finds a separator that a program wrote: a tab, or a mark with no space after it, such as `,` or `/////`. Once one
/// line has it, every later line must. Tabs are excused from that, as a line without one may continue a hint.
fn delimiter(lines: &[(&str, Separator)], may_have_broken_hints: bool) -> Option<Separator> {
    let fits = |mark: &&str| {
        let is_tight = |after: &str| !after.starts_with(|c: char| c == ' ' || c.is_ascii_digit());
        let has_it = |line: &str| line.split(mark).skip(1).any(|after| *mark == "\t" || is_tight(after));
        let from_first = lines.iter().skip_while(|(line, _)| !has_it(line));
        let count = from_first.clone().filter(|(line, _)| has_it(line)).count();
        let is_last_too = lines.last().is_some_and(|(line, _)| has_it(line));
        2 * count > lines.len()
            && ((*mark == "\t" && may_have_broken_hints && is_last_too) || count == from_first.count())
    };
    let long_marks =
        lines.iter().filter_map(|(_, vote)| vote.written()).filter(|mark| mark.len() > 1 && mark.is_ascii());
    long_marks.take(1).chain(marks::DELIMITERS).find(fits).map(Separator::of_mark)
}

/// Finds a symbol that is the first mark on every line, such as the `/` of `brisk/quick`.
fn lone_symbol(lines: &[&str]) -> Option<Separator> {
    let mut symbols = lines.iter().map(|line| marks::all(line).next().map(|mark| &line[mark.at]));
    let symbol = symbols.all_equal_value().ok()??;
    (symbol != ":").then(|| Separator::Other(symbol.into()))
}

/// Whether the lines are like `1. cat   6. dog`, and no number is used twice.
fn is_printed_in_columns(lines: &[&str]) -> bool {
    let numbered = lines.iter().filter(|line| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    let Some(rows) = numbered.map(|line| numbered_words(line)).collect::<Option<Vec<_>>>() else { return false };
    rows.iter().any(|row| row.len() > 1) && rows.iter().flatten().map(|(number, _)| number).all_unique()
}

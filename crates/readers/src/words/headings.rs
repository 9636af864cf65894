//! Settles which rows are not entries: titles and notes, the heading, and lines that go on with a hint.

use text::{case, tidy, unicode::is_latin};

use super::{
    choices::{Choices, EntryEnd, Separator},
    marks::is_number,
    names::{self, Role},
    outcome::{Doubt, Reason},
    sheet::{LONGEST_PHRASE, MAX_COLUMNS, Row, SAMPLE_ROWS, Sheet, words_in},
};

/// So many titles may stand above a heading.
const MAX_TITLES: usize = 4;

/// What the signs say about whether the first row is a heading.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Yes,
    Likely,
    Unlikely,
    No,
}

pub(super) fn settle(sheet: &mut Sheet, chosen: &Choices) {
    skip_titles(sheet);
    take_heading(sheet, chosen.heading);
    skip_notes(&mut sheet.rows, sheet.names.len() > 1);
    settle_loose_lines(sheet, chosen.continues_hints);
}

fn skip_titles(sheet: &mut Sheet) {
    let has_colon_hints = matches!(sheet.choices.separator, Some(Separator::Colon | Separator::Mixed));
    let rows = &mut sheet.rows;
    let leading = leading_titles(rows);
    for (index, row) in rows.iter_mut().enumerate().filter(|(_, row)| !row.is_marked) {
        let is_section = !has_colon_hints && row.text.trim_end().ends_with(':');
        let stands_alone = !row.has_columns() || has_colon_hints;
        if index < leading || (is_section && !row.has_columns()) || (stands_alone && names::is_title(row.text)) {
            row.skipped = Some(Reason::Heading);
        }
    }
}

/// Above a heading, any line of one cell is a title. Above an entry, a title has to stand out from it.
fn leading_titles(rows: &[Row]) -> usize {
    let top = || rows[..rows.len().saturating_sub(1).min(MAX_TITLES)].iter().take_while(|row| !row.is_marked);
    let is_lone = |row: &&Row| names::is_title(row.text) || (!row.has_columns() && !is_plain_word(row));
    let lone = top().take_while(is_lone).count();
    if rows.get(lone).is_some_and(Row::has_columns) && judge(&rows[lone], &rows[lone + 1..]) == Verdict::Yes {
        return lone;
    }
    let Some(last) = rows.last() else { return 0 };
    let is_sentence = |row: &Row| words_in(row.text) > 3 && row.text.trim_end().ends_with(['.', '!']);
    let stands_out = |row: &Row| {
        let has_only_capitals = row.text.split_whitespace().all(is_capitalised);
        has_only_capitals
            || last.is_marked
            || last.has_columns()
            || is_capitalised(row.text) != is_capitalised(last.text)
    };
    let is_title = |row: &&Row| {
        names::is_title(row.text)
            || (names::names_a_list(row.text) && stands_out(row))
            || (is_sentence(row) && !row.has_columns() && !is_sentence(last))
    };
    top().take_while(is_title).count()
}

fn take_heading(sheet: &mut Sheet, chosen: Option<bool>) {
    let Some(at) = sheet.rows.iter().position(|row| row.skipped.is_none()) else { return };
    let verdict = judge(&sheet.rows[at], &sheet.rows[at + 1..]);
    let first = &mut sheet.rows[at];
    if chosen.is_none() && matches!(verdict, Verdict::Likely | Verdict::Unlikely) {
        sheet.doubts.push(Doubt::Heading(tidy(first.text)));
    }
    let is_heading = chosen.unwrap_or(matches!(verdict, Verdict::Yes | Verdict::Likely));
    sheet.choices.heading = Some(is_heading);
    if is_heading {
        first.skipped = Some(Reason::Heading);
        sheet.names = (0..first.width().min(MAX_COLUMNS)).map(|column| first.cell(column).into()).collect();
        sheet.heading_line = Some(first.line);
    }
}

/// There are two kinds of sign: a heading has names that headings use, and it looks unlike the rows below it.
fn judge(first: &Row, below: &[Row]) -> Verdict {
    let below: Vec<&Row> = below.iter().filter(|row| row.skipped.is_none()).take(SAMPLE_ROWS).collect();
    let named: Vec<(&str, Role)> =
        first.filled().take(MAX_COLUMNS).filter_map(|cell| Some((cell, names::role(cell)?))).collect();
    if first.is_marked {
        return Verdict::No;
    }
    if !first.has_columns() {
        return judge_lone_cell(first.text, named.first().map(|name| name.1), &below);
    }
    let columns: Vec<usize> = (0..first.width().min(MAX_COLUMNS)).filter(|&at| !first.cell(at).is_empty()).collect();
    let is_short = first.filled().all(|cell| words_in(cell) < LONGEST_PHRASE && !is_number(cell));
    let has_no_small_start = !first.filled().any(|cell| cell.starts_with(char::is_lowercase));
    let unlike = columns.iter().filter(|&&column| is_unlike_its_column(first.cell(column), column, &below)).count();
    let unlike = if is_short && has_no_small_start { unlike } else { 0 };
    let is_translation = match named[..] {
        [(_, Role::Word), (_, Role::Word)] | [(_, Role::Hint), (_, Role::Hint)] => true,
        [(one, _), (other, _)] => names::language(one).is_some() && names::language(one) == names::language(other),
        _ => false,
    };
    let has_names = named.len() > 1 && !is_translation && named.iter().any(|name| name.1 != Role::Other);
    match (has_names, unlike) {
        (true, 0) if !has_no_small_start && named.iter().any(|name| name.1 == Role::Side) => Verdict::Likely,
        (true, _) => Verdict::Yes,
        (false, 0) if is_short && has_no_small_start && named.len() == 1 && !below.is_empty() => Verdict::Unlikely,
        (false, 0) => Verdict::No,
        _ if unlike > 1 || !named.is_empty() => Verdict::Yes,
        _ => Verdict::Likely,
    }
}

/// Alone, "word" could well be an entry, and all the more above "work" and "world".
fn judge_lone_cell(text: &str, role: Option<Role>, below: &[&Row]) -> Verdict {
    let start = |text: &str| case::lower(text).chars().take(3).collect::<String>();
    let Some(next) = below.first() else { return Verdict::No };
    let is_name = role == Some(Role::Word) && (is_capitalised(text) || text == "words");
    if is_name && start(text) != start(next.text) {
        Verdict::Yes
    } else if names::names_a_list(text) || (role.is_some() && is_unlike_its_column(text, 0, below)) {
        Verdict::Unlikely
    } else {
        Verdict::No
    }
}

/// Whether nearly all the cells below are numbers, or have no capital where it has one, or are in another script.
fn is_unlike_its_column(name: &str, column: usize, below: &[&Row]) -> bool {
    let is_in_latin = |text: &str| text.chars().find(|c| c.is_alphabetic()).map(is_latin);
    let differs = |cell: &&str| {
        is_number(cell)
            || (is_capitalised(name) && cell.starts_with(char::is_lowercase))
            || is_in_latin(name).zip(is_in_latin(cell)).is_some_and(|(one, other)| one != other)
    };
    let cells = || below.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    5 * cells().filter(differs).count() >= 4 * cells().count().max(1)
}

/// Among numbered lines, the others are notes, unless someone has added a word without its number.
fn skip_notes(rows: &mut [Row], has_heading: bool) {
    let marked = rows.iter().filter(|row| row.is_marked).count();
    if marked < 2 || 2 * marked < rows.iter().filter(|row| row.skipped.is_none()).count() {
        return;
    }
    let first_marked = rows.iter().position(|row| row.is_marked).unwrap_or(0);
    for (index, row) in rows.iter_mut().enumerate().filter(|(_, row)| !row.is_marked) {
        let is_added = is_plain_word(row) || (index > first_marked && row.has_columns() && words_in(row.cell(0)) <= 2);
        let is_in_table = has_heading && row.has_columns();
        if !is_added && !is_in_table {
            row.skipped = Some(Reason::Heading);
        }
    }
}

/// A line with no separator is a word with no hint, unless most such lines are too long to be one.
fn settle_loose_lines(sheet: &mut Sheet, chosen: Option<bool>) {
    let loose = sheet.rows.windows(2).filter(|pair| is_loose(&pair[1], &pair[0])).map(|pair| pair[1].text);
    let loose: Vec<&str> = loose.collect();
    if loose.is_empty() || sheet.choices.entry_end.as_ref().is_some_and(|end| *end != EntryEnd::NewLine) {
        return;
    }
    let sentences = loose.iter().filter(|line| words_in(line) > LONGEST_PHRASE && !line.contains(" (")).count();
    let joins = chosen.unwrap_or(2 * sentences > loose.len());
    if let (None, Some(phrase)) = (chosen, loose.iter().find(|line| words_in(line) > 1)) {
        sheet.doubts.push(Doubt::LooseLine(tidy(phrase)));
    }
    sheet.choices.continues_hints = Some(joins);
    sheet.rows.dedup_by(|row, above| {
        let joins = joins && is_loose(row, above);
        let last = above.width().saturating_sub(1);
        if joins {
            above.cells[last].to_mut().extend([" ", row.text]);
            sheet.joined.push((row.line, row.text.into()));
        }
        joins
    });
}

fn is_loose(row: &Row, above: &Row) -> bool {
    row.cells.len() == 1 && !row.is_marked && row.skipped.is_none() && above.has_columns() && above.skipped.is_none()
}

fn is_plain_word(row: &Row) -> bool {
    row.cell(0).starts_with(char::is_lowercase) && words_in(row.cell(0)) <= 2
}

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

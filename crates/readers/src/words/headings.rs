//! Finds the rows that are not entries: titles, notes, and the heading that names the columns.

use text::{case, unicode::is_latin};

use super::{
    choices::Separator,
    grid::{Grid, LONGEST_PHRASE, MAX_COLUMNS, Row, SAMPLE_ROWS, words_in},
    marks::is_number,
    names::{self, Kind},
    outcome::Reason,
};

/// The most lines of titles that are looked for at the top of a list.
const MAX_TITLES: usize = 4;

/// Whether the first row is a heading.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IsHeading {
    Yes,
    Likely,
    No,
}

/// Marks those rows as skipped. `chosen` is whether the user said that there is a heading.
pub(super) fn skip(grid: &mut Grid, chosen: Option<bool>) {
    if grid.is_plain_text {
        skip_titles(grid);
    }
    if grid.is_plain_text || grid.may_have_heading {
        take_heading(grid, chosen);
    }
    if grid.is_plain_text {
        skip_notes(&mut grid.rows, grid.names.len() > 1);
    }
}

fn skip_titles(grid: &mut Grid) {
    let has_colon_hints = matches!(grid.outcome.choices.separator, Some(Separator::Colon | Separator::Mixed));
    let rows = &mut grid.rows;
    let leading = leading_titles(rows);
    for (index, row) in
        rows.iter_mut().enumerate().filter(|(_, row)| !row.has_bullet && row.skipped != Some(Reason::LeftOut))
    {
        let is_section = !has_colon_hints && row.text.trim_end().ends_with(':');
        let stands_alone = !row.has_columns() || has_colon_hints;
        if index < leading || (is_section && !row.has_columns()) || (stands_alone && names::is_title(row.text)) {
            row.skipped = Some(Reason::Heading);
        }
    }
}

/// Counts the titles at the top. Above a heading, any line of one cell is a title. Above entries, it must look
/// different from them, as "Spelling Test" does above "because".
fn leading_titles(rows: &[Row]) -> usize {
    let top = || rows[..rows.len().saturating_sub(1).min(MAX_TITLES)].iter().take_while(|row| !row.has_bullet);
    let is_form = |row: &Row| row.filled().all(|cell| cell.ends_with(':'));
    let is_lone = |row: &&Row| {
        names::is_title(row.text)
            || is_form(row)
            || row.skipped == Some(Reason::LeftOut)
            || (!row.has_columns() && !is_plain_word(row))
    };
    let lone = top().take_while(is_lone).count();
    if rows.get(lone).is_some_and(Row::has_columns) && guess_heading(&rows[lone], &rows[lone + 1..]) == IsHeading::Yes {
        return lone;
    }
    let Some(last) = rows.last() else { return 0 };
    let is_sentence = |row: &Row| words_in(row.text) > 3 && row.text.trim_end().ends_with(['.', '!']);
    let stands_out = |row: &Row| {
        let has_only_capitals = row.text.split_whitespace().all(is_capitalised);
        has_only_capitals
            || last.has_bullet
            || last.has_columns()
            || is_capitalised(row.text) != is_capitalised(last.text)
    };
    let is_title = |row: &&Row| {
        names::is_title(row.text)
            || (names::could_name_a_list(row.text) && stands_out(row))
            || (is_sentence(row) && !row.has_columns() && !is_sentence(last))
    };
    top().take_while(is_title).count()
}

fn take_heading(grid: &mut Grid, chosen: Option<bool>) {
    let Some(at) = grid.rows.iter().position(|row| row.skipped.is_none()) else { return };
    let guess = guess_heading(&grid.rows[at], &grid.rows[at + 1..]);
    let first = &mut grid.rows[at];
    let is_heading = chosen.unwrap_or(guess == IsHeading::Yes || (guess == IsHeading::Likely && grid.is_plain_text));
    grid.outcome.choices.heading = Some(is_heading);
    if is_heading {
        first.skipped = Some(Reason::Heading);
        grid.names = (0..first.width().min(MAX_COLUMNS)).map(|column| first.cell(column).into()).collect();
        grid.heading_line = Some(first.line);
    }
}

/// A heading uses known names, such as "Word" and "Meaning", or looks unlike the rows below it.
fn guess_heading(first: &Row, below: &[Row]) -> IsHeading {
    let below: Vec<&Row> = below.iter().filter(|row| row.skipped.is_none()).take(SAMPLE_ROWS).collect();
    let named: Vec<(&str, Kind)> =
        first.filled().take(MAX_COLUMNS).filter_map(|cell| Some((cell, names::kind(cell)?))).collect();
    let is_repeated_below = |column: usize| {
        below.first().is_some_and(|next| next.cell(column) == first.cell(column) && !next.cell(column).is_empty())
    };
    if first.has_bullet
        || (first.has_columns() && is_repeated_below(0) && names::kind(first.cell(0)) != Some(Kind::Word))
    {
        return IsHeading::No;
    }
    if !first.has_columns() {
        return guess_lone_heading(first.text, named.first().map(|name| name.1), &below);
    }
    let columns: Vec<usize> = (0..first.width().min(MAX_COLUMNS)).filter(|&at| !first.cell(at).is_empty()).collect();
    let is_short = first.filled().all(|cell| words_in(cell) < LONGEST_PHRASE && !is_number(cell));
    let has_no_small_start = !first.filled().any(|cell| cell.starts_with(char::is_lowercase));
    let unlike = columns.iter().filter(|&&column| is_unlike_its_column(first.cell(column), column, &below)).count();
    let unlike = if is_short && has_no_small_start { unlike } else { 0 };
    let is_translation = match named[..] {
        [(_, Kind::Word), (_, Kind::Word)] | [(_, Kind::Hint), (_, Kind::Hint)] => true,
        [(one, _), (other, _)] => names::language(one).is_some() && names::language(one) == names::language(other),
        _ => false,
    };
    let has_names = named.len() > 1 && !is_translation && named.iter().any(|name| name.1 != Kind::Other);
    match (has_names, unlike) {
        (true, 0) if !has_no_small_start && named.iter().any(|name| name.1 == Kind::Side) => IsHeading::Likely,
        (true, _) => IsHeading::Yes,
        (false, 0) => IsHeading::No,
        _ if unlike > 1 || !named.is_empty() => IsHeading::Yes,
        _ => IsHeading::Likely,
    }
}

/// A single cell needs more evidence: "word" could well be an entry, above all if "work" and "world" follow it.
fn guess_lone_heading(text: &str, kind: Option<Kind>, below: &[&Row]) -> IsHeading {
    let start = |text: &str| case::lower(text).chars().take(3).collect::<String>();
    let Some(next) = below.first() else { return IsHeading::No };
    let is_name = kind == Some(Kind::Word) && (is_capitalised(text) || text == "words");
    // "Silent letters" is written as a title is, and stands above single words.
    let is_title = is_capitalised(text)
        && text.split_once(' ').is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase))
        && below.len() > 2
        && below.iter().all(|row| !row.text.trim().contains(' '))
        && is_unlike_its_column(text, 0, below);
    if is_title || (is_name && start(text) != start(next.text)) { IsHeading::Yes } else { IsHeading::No }
}

/// Whether four in five of the cells below `name` are numbers, lack its capital letter, or are in another script.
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

/// In a numbered list, a line with no number is a note, unless it looks like a word that was added later.
fn skip_notes(rows: &mut [Row], has_heading: bool) {
    let bullets = rows.iter().filter(|row| row.has_bullet).count();
    if bullets < 2 || 2 * bullets < rows.iter().filter(|row| row.skipped.is_none()).count() {
        return;
    }
    let first_bullet = rows.iter().position(|row| row.has_bullet).unwrap_or(0);
    for (index, row) in rows.iter_mut().enumerate().filter(|(_, row)| !row.has_bullet) {
        let is_added = is_plain_word(row) || (index > first_bullet && row.has_columns() && words_in(row.cell(0)) <= 2);
        let is_in_table = has_heading && row.has_columns();
        if !is_added && !is_in_table {
            row.skipped = Some(Reason::Heading);
        }
    }
}

fn is_plain_word(row: &Row) -> bool {
    row.cell(0).starts_with(char::is_lowercase) && words_in(row.cell(0)) <= 2
}

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

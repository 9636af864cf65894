//! A loose line has no separator, and follows a line that has one. It is a word with no hint, or more of a hint.

use itertools::Itertools;

use super::{
    choices::EntryEnd,
    grid::{Grid, LONGEST_PHRASE, Row, words_in},
};

/// Adds each loose line to the hint above it, if the user chose that or most of them are too long to be words.
pub(super) fn join(grid: &mut Grid, chosen: Option<bool>) {
    let pairs = grid.rows.iter().tuple_windows();
    let loose = pairs.filter(|(above, row)| is_loose(row, above)).map(|(_, row)| row.text).collect_vec();
    if loose.is_empty() || grid.outcome.choices.entry_end.as_ref().is_some_and(|end| *end != EntryEnd::NewLine) {
        return;
    }
    let sentences = loose.iter().filter(|line| words_in(line) > LONGEST_PHRASE && !line.contains(" (")).count();
    let joins = chosen.unwrap_or(2 * sentences > loose.len());
    grid.outcome.is_doubtful |= chosen.is_none() && loose.iter().any(|line| words_in(line) > 1);
    grid.outcome.choices.continues_hints = Some(joins);
    grid.rows.dedup_by(|row, above| {
        let joins = joins && is_loose(row, above);
        let last = above.width().saturating_sub(1);
        if joins {
            above.cells[last].to_mut().extend([" ", row.text]);
            grid.outcome.joined.push((row.line, row.text.into()));
        }
        joins
    });
}

fn is_loose(row: &Row, above: &Row) -> bool {
    row.cells.len() == 1 && !row.has_bullet && row.skipped.is_none() && above.has_columns() && above.skipped.is_none()
}

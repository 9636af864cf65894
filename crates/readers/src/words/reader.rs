//! Takes a text through the reader's steps, in order.

use text::{clipped, plain_line_ends, unicode::is_unseen};

use super::{
    choices::{Choices, Split},
    columns::Layout,
    entries, forms,
    grid::Grid,
    headings, loose_lines,
    outcome::{ListError, Outcome, Reading, ShownRow},
    rows, separators, splitting,
};

/// The longest text that is read as a list.
pub const MAX_BYTES: usize = 1 << 20;
/// The grid that the user corrects has this many rows, each cell cut to so many characters.
const SHOWN_ROWS: usize = 40;
const SHOWN_CHARACTERS: usize = 60;

/// Reads a list, and guesses whatever has not been `chosen`.
pub fn read_with(text: &str, chosen: &Choices) -> Outcome {
    if text.len() > MAX_BYTES {
        return Outcome { problem: Some(ListError::TooLarge), ..Outcome::default() };
    }
    let text = cleaned(text);
    let (grid, layout) = lay_out(&text, chosen);
    let entries = entries::read(&Vec::from_iter(&grid.rows), &layout, &layout.pairs());
    let shown_row = |(index, row)| ShownRow {
        key: grid.key_of(index),
        cells: entries::cells(row, &layout).map(|cell| clipped(&cell, SHOWN_CHARACTERS)).collect(),
        is_left_out: row.skipped.is_some(),
    };
    let mut outcome = Outcome {
        top_rows: grid.rows.iter().enumerate().take(SHOWN_ROWS).map(shown_row).collect(),
        row_count: grid.rows.len(),
        splits: splitting::offers(&grid, &layout),
        has_own_names: layout
            .pairs()
            .iter()
            .any(|&(word, _)| grid.names.get(word) != grid.names.get(layout.pairs()[0].0)),
        ..grid.outcome
    };
    layout.describe(&mut outcome.choices);
    outcome.choices.moves_tags = entries.as_ref().is_ok_and(|reading| reading.has_tags).then_some(layout.moves_tags);
    outcome.choices.roles = layout.roles;
    outcome.columns = layout.captions;
    match entries {
        Ok(reading) => Outcome { reading, ..outcome },
        Err(error) => Outcome { problem: Some(error), ..outcome },
    }
}

/// Reads a text as several lists, such as one for each week. Returns each list's name, and how it was read.
pub fn split_lists(text: &str, chosen: &Choices, split: Split) -> Vec<(String, Reading)> {
    let text = cleaned(text);
    let (grid, layout) = lay_out(&text, chosen);
    splitting::lists(&grid, layout, split)
}

/// The text with plain line ends and spaces, and without invisible characters.
fn cleaned(text: &str) -> String {
    let text = plain_line_ends(text);
    if text.is_ascii() { text } else { text.replace(is_unseen, "").replace(['\u{a0}', '\u{202f}'], " ") }
}

fn lay_out<'a>(text: &'a str, chosen: &Choices) -> (Grid<'a>, Layout) {
    let mut grid = forms::parse(text, chosen).unwrap_or_else(|| {
        let (separator, entry_end) = separators::guess(text, chosen);
        rows::to_grid(text, separator, entry_end, chosen)
    });
    grid.leave_out(&chosen.rows);
    headings::skip(&mut grid, chosen.heading);
    if grid.is_plain_text {
        loose_lines::join(&mut grid, chosen.continues_hints);
    }
    grid.keep(&chosen.rows);
    let layout = Layout::guess(&mut grid, chosen);
    (grid, layout)
}

//! Takes a text through the reader's steps, in order.

use games::words::Entry;
use text::{plain_line_ends, unicode::is_unseen};

use super::{
    choices::{Choices, Split},
    columns::Layout,
    entries, forms,
    grid::Grid,
    headings, loose_lines,
    outcome::{ListError, Outcome},
    rows, separators, splitting,
};

/// The longest text that is read as a list.
pub const MAX_BYTES: usize = 1 << 20;

/// Reads a list, and guesses whatever has not been `chosen`.
pub fn read_with(text: &str, chosen: &Choices) -> Outcome {
    if text.len() > MAX_BYTES {
        return Outcome { problem: Some(ListError::TooLarge), ..Outcome::default() };
    }
    let text = cleaned(text);
    let (grid, layout) = lay_out(&text, chosen);
    let splits = splitting::offers(&grid, &layout);
    let entries = entries::read(&grid.rows, &layout);
    let outcome = Outcome { columns: layout.captions, splits, ..grid.outcome };
    match entries {
        Ok(reading) => Outcome { reading, ..outcome },
        Err(error) => Outcome { problem: Some(error), ..outcome },
    }
}

/// Reads a text as several lists, such as one for each week. Returns each list's name and entries.
pub fn split_lists(text: &str, chosen: &Choices, split: Split) -> Vec<(String, Vec<Entry>)> {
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
        let mut grid = rows::to_grid(text, separator, entry_end, chosen);
        headings::skip(&mut grid, chosen.heading);
        loose_lines::join(&mut grid, chosen.continues_hints);
        grid
    });
    let layout = Layout::guess(&mut grid, chosen);
    (grid, layout)
}

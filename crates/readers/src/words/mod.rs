//! Reads a word list as people type it, and as spreadsheets and flashcard programs save it.
//!
//! A pasted list goes once through five steps, which `lay_out` and [`read_with`] call in order:
//!
//! | Step | What it settles |
//! |---|---|
//! | `separators` | What stands between a word and its hint, and between two entries |
//! | `rows` | The rows, and their cells |
//! | `headings` | Which rows are titles, the heading, or more of a hint |
//! | `columns` | Which columns are the words and the hints |
//! | `entries` | The words, and why any row gives none |
//!
//! A file in one of the `forms` states its own layout, and so skips the first three. The steps share `marks`, `cells`
//! and `names`, which each look at one line or one cell. Each guess is one of the [`Choices`].

mod cells;
mod choices;
mod columns;
mod entries;
pub mod export;
mod forms;
mod headings;
mod marks;
mod names;
mod outcome;
mod rows;
mod separators;
mod sheet;
pub mod source;
pub mod split;
#[cfg(test)]
mod tests;

pub use choices::{Choice, Choices, EntryEnd, HintColumn, Separator, WordColumn};
pub use games::words::entry::MAX_ENTRIES;
pub use outcome::{Doubt, ListError, Outcome, Problem, Reading, Reason, Skipped};
use text::{plain_line_ends, unicode::is_unseen};

use self::{columns::Layout, sheet::Sheet};

pub const MAX_BYTES: usize = 1 << 20;

/// Reads a list, and guesses whatever has not been `chosen`.
///
/// ```
/// use chalkbox::games::words::reader::{Choices, WordColumn, read_with};
/// let swapped = Choices { word: Some(WordColumn::At(1)), ..Choices::default() };
/// assert_eq!(read_with("chat, cat", &swapped).reading.entries[0].hint, "chat");
/// ```
pub fn read_with(text: &str, chosen: &Choices) -> Outcome {
    if text.len() > MAX_BYTES {
        return Outcome { problem: Some(ListError::TooLarge.into()), ..Outcome::default() };
    }
    let text = cleaned(text);
    let (sheet, layout) = lay_out(&text, chosen);
    let (reading, problem) = match entries::of(&sheet.rows, &layout) {
        Ok(reading) => (reading, sheet.problem),
        Err(error) => (Reading::default(), Some(error.into())),
    };
    let splits = split::offers(&sheet, &layout);
    let Sheet { choices, doubts, joined, .. } = sheet;
    Outcome { reading, problem, choices, columns: layout.captions, doubts, joined, splits }
}

fn cleaned(text: &str) -> String {
    let text = plain_line_ends(text);
    if text.is_ascii() { text } else { text.replace(is_unseen, "").replace(['\u{a0}', '\u{202f}'], " ") }
}

fn lay_out<'a>(text: &'a str, chosen: &Choices) -> (Sheet<'a>, Layout) {
    let mut sheet = forms::parse(text, chosen).unwrap_or_else(|| {
        let (separator, entry_end) = separators::settle(text, chosen);
        let mut sheet = rows::cut_up(text, separator, entry_end, chosen);
        headings::settle(&mut sheet, chosen);
        sheet
    });
    let layout = Layout::settle(&mut sheet, chosen);
    (sheet, layout)
}

/// [`read_with`], with every choice left to be guessed.
///
/// ```
/// let reading = chalkbox::games::words::reader::read("1. chat - cat\n2. chien - dog").unwrap();
/// assert_eq!(reading.entries[1].hint, "dog");
/// ```
///
/// # Errors
/// When the list is past a limit.
pub fn read(text: &str) -> Result<Reading, ListError> {
    match read_with(text, &Choices::default()) {
        Outcome { problem: Some(Problem::List(error)), .. } => Err(error),
        outcome => Ok(outcome.reading),
    }
}

//! Reads a word list as people type it, and as spreadsheets and flashcard programs save it.
//!
//! A text's form is recognised, and that form's parser cuts it into a `Sheet` of rows and cells. The same steps then
//! follow for every form. Each guess on the way is one of the [`Choices`]. No file here imports one from a later line:
//!
//! | Step | Files |
//! |---|---|
//! | What is chosen, and what comes of it | `choices`, `outcome`, `sheet` |
//! | Tokens | `marks`, `markers`, `cells`, `html`, `names` |
//! | Parsers | `separators`, `titles`, `typed`, `anki`, `kvtml`, `code` |
//! | From a sheet to entries | `columns`, `entries` |
//! | A list as it is edited and stored, and its CSV | `source`, `export` |

mod anki;
mod cells;
mod choices;
mod code;
mod columns;
mod entries;
pub mod export;
mod html;
mod kvtml;
mod markers;
mod marks;
mod names;
mod outcome;
mod separators;
mod sheet;
pub mod source;
mod titles;
mod typed;

pub use choices::{Choice, Choices, EntryEnd, HintColumn, Separator, WordColumn};
pub use outcome::{ListError, Outcome, Problem, Reading, Reason, Skipped};

use self::columns::Layout;
pub use crate::rules::words::entry::MAX_ENTRIES;
use crate::text::plain_line_ends;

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
    let text = plain_line_ends(text.trim_start_matches('\u{feff}'));
    let text = if text.is_ascii() { text } else { text.replace(['\u{a0}', '\u{202f}'], " ") };
    let mut sheet = kvtml::parse(&text)
        .or_else(|| anki::parse(&text, chosen))
        .or_else(|| code::parse(&text))
        .unwrap_or_else(|| typed::parse(&text, chosen));

    let layout = Layout::settle(&mut sheet, chosen);
    let (reading, problem) = match entries::of(&sheet, &layout) {
        Ok(reading) => (reading, sheet.problem),
        Err(error) => (Reading::default(), Some(error.into())),
    };
    Outcome { reading, problem, choices: sheet.choices, columns: layout.captions }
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

//! Reads a word list as people type it, and as spreadsheets and flashcard programs save it.
//!
//! [`read_with`] takes a text through these steps, each of which is a file:
//!
//! | Step | What it finds |
//! |---|---|
//! | `separators` | What stands between a word and its hint, and between two entries |
//! | `rows` | The rows and their cells, which make a `Grid` |
//! | `headings` | Which rows are titles, notes or the heading |
//! | `loose_lines` | Which lines continue the hint above them |
//! | `columns` | The role of each column |
//! | `entries` | The words, and why any row was left out |
//!
//! A file in one of the `forms`, such as Anki's, states its own layout, so it goes straight to `columns`.

mod cells;
mod choices;
mod columns;
mod csv;
mod entries;
mod forms;
mod grid;
mod headings;
mod list_source;
mod loose_lines;
mod marks;
mod names;
mod outcome;
mod reader;
mod rows;
mod separators;
mod splitting;

pub use choices::{Choice, Choices, EntryEnd, HintColumn, Role, Separator, Split, WordColumn};
pub use csv::to_csv;
pub use list_source::{Source, SourceFile};
pub use outcome::{ListError, Outcome, Reading, Reason, ShownRow, Skipped};
pub use reader::{MAX_BYTES, read_with, split_lists};

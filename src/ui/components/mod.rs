//! What two or more pages use.
//!
//! Most of these are plain functions that return `Html`. Each Yew component adds its own copy of the life-cycle
//! code to the download, so only what has state of its own, or is costly to redraw, is one.

mod button;
mod chart;
mod console;
mod disclosure;
mod fields;
mod flowchart;
mod large_text;
mod layout;
mod notices;
mod sender;
mod stepper;
mod word;
mod workbench;

pub use button::{Button, button, submit};
pub use chart::{Series, line_chart};
pub use console::{COMMAND, Terminal};
pub use disclosure::disclosure;
pub use fields::{Field, arrow_key, file_input, form, input_of, radios, select, switch};
pub use large_text::{LargeText, after_paint, output};
pub use layout::{card, link, note, row, scroller, table};
pub use notices::{alert, copied, spelled_status, status, storage_notices, word_data_notice};
pub use sender::{Sender, when};
pub use stepper::how_it_works;
pub use word::word_parts;
pub use workbench::{Changed, Chore, Tool, Workbench};

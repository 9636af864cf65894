//! What two or more pages use.

mod button;
mod chart;
mod checker;
mod choices;
mod disclosure;
mod fields;
mod how;
mod keys;
mod notices;
mod page;
mod part;
mod rounds;
mod table;
mod terminal;
mod text_box;
mod undo_list;
mod word;
mod workbench;

pub use button::Button;
pub use chart::{LineChart, Series};
pub use checker::Checker;
pub use choices::{Checkbox, Radios, Select, Switch};
pub use disclosure::Disclosure;
pub use fields::{Field, FileInput, Form, input_of};
pub use how::HowItWorks;
pub use keys::arrow_key;
pub use notices::{Alert, FileRefusal, StorageNotices, WordDataNotice, copy_outcome};
pub use page::Page;
pub use part::{InlineParts, Part, PartProps};
pub use rounds::{RoundsTable, score_line};
pub use table::{MAX_ROWS, Scroller, Table};
pub use terminal::Terminal;
pub use text_box::TextBox;
pub use undo_list::UndoList;
pub use word::{Place, WordParts};
pub use workbench::{InputPanel, Report, ResultPanel};

//! A hook for each effect outside the page: the address, the focus, storage, timers and word data.

mod address;
mod focus;
mod level;
mod storage;
mod timers;
mod word_data;

pub use address::{use_link, use_opening_link};
pub use focus::use_focus_rescue;
pub use level::{level_link, use_level};
pub use storage::{use_bookmark, use_offer, use_other_tabs, use_save, use_storage_health};
pub use timers::{PATIENCE_MS, use_interval, use_return, use_timeout, use_today};
pub use word_data::use_word_data;

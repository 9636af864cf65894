//! The hooks. [`use_page`] runs a page's state, and the others read from outside.

mod focus;
mod page;
mod printing;
mod site_file;
mod timers;

pub use focus::use_focus_rescue;
pub use page::{use_feed, use_page, use_reform};
pub use printing::use_printing;
pub use site_file::{use_site_file, use_word_data};
pub use timers::{use_guard, use_interval, use_return, use_timeout, use_today};

//! Letters, numbers and sentences, as people type and read them.

pub mod case;
pub mod encoding;
pub mod number;
pub mod spreadsheet;
pub mod unicode;
mod wording;

pub use wording::*;

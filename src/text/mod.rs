//! Letters, numbers and sentences, as people type and read them.

pub mod case;
pub mod encoding;
pub mod number;
mod order;
pub mod spreadsheet;
pub mod unicode;
mod wording;

pub(crate) use order::{natural_order, sorted_by};
pub use wording::*;

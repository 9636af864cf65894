//! Letters, numbers and sentences, as people type and read them.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod case;
pub mod encoding;
pub mod file;
pub mod number;
mod order;
pub mod spreadsheet;
pub mod unicode;
mod wording;

pub use order::{natural_order, sorted_by};
pub use wording::*;

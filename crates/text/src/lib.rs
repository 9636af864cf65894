//! Letters, numbers and sentences, as people type and read them.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod case;
pub mod encoding;
pub mod file;
pub mod number;
pub mod spreadsheet;
pub mod unicode;
mod wording;

pub use case::natural_order;
pub use wording::*;

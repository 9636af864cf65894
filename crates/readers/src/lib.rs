//! Word lists and matrices, from what people type, paste or open.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod matrix;
pub mod words;

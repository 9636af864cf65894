//! Word lists and matrices, from what people type, paste or open.

pub mod matrix;
pub mod words;

//! The charts of encoding and decoding.

pub mod decoding;
pub mod encoding;
mod tail;

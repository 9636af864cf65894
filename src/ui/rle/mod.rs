//! Run-length encoding's pages.

pub mod bits;
pub mod picture;
pub mod text;

//! The charts of three ways to turn a matrix.

pub mod copying;
pub mod in_place;
mod window;

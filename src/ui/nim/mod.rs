//! Nim's pages.

pub mod ladder;
mod piles;
pub mod play;
mod status;

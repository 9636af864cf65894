//! The word scramble's page.

pub mod board;
pub mod play;

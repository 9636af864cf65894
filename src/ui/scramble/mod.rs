//! The word scramble's page.

pub mod board;
pub mod daily;
pub mod filters;
pub mod play;

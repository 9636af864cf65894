//! The state of Nim's pages.

pub mod game;
pub mod ladder;
pub mod offers;
pub mod variant;

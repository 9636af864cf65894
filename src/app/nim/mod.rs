//! The state of Nim's pages.

pub mod offers;

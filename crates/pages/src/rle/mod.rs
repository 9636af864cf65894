//! The state of run-length encoding's pages.

pub mod packer;
pub mod picture;
pub mod session;
pub mod text;

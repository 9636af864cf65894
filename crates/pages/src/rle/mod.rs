//! The state of run-length encoding's pages.

pub mod converter;
pub mod packer;
pub mod picture;

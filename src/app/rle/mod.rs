//! The state of run-length encoding's pages.

pub mod session;

//! The state of the matrix's page.

pub mod session;
pub mod tool;

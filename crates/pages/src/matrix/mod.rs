//! The state of the matrix's page.

pub mod rotator;
pub mod tool;

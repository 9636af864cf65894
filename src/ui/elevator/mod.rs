//! The elevator's pages.

pub mod ride;
pub mod rush;

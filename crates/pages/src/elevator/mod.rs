//! The state of the elevator's pages.

pub mod calls;
pub mod ride;
pub mod rush;

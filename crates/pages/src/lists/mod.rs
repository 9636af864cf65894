//! The state of the pages that edit and play word lists.

pub mod editor;
pub mod pupils;
pub mod run;
pub mod send;
pub mod several;
pub mod start;
pub mod under_way;

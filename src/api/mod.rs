//! What the releases promised. Nothing else in the crate imports this.

mod encoding;
mod exercise;
pub mod games;
mod matrix_check;
mod rle_check;
mod schedule;
mod subject;
mod superseded;

//! What the releases promised. Nothing else in the crate imports this.

pub mod games;
mod matrix_check;
mod rle_check;
mod schedule;
mod subject;
mod superseded;

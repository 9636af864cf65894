//! What there is to learn about Nim.

pub mod advice;
pub mod series;

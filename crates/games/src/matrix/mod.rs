//! Turning and reflecting a matrix of integers.

mod rectangle;
mod transform;
mod write;

pub use rectangle::{MAX_CELLS, Matrix, Place, Span, canonical};
pub use transform::Operation;
pub use write::Format;

pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// The matrix of the classic exercise.
pub const EXAMPLE: &str = "11 22 33\n44 55 66\n77 88 99";

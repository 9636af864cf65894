//! What the dictionary's scramble and a run through a list share.

mod puzzle;
mod speech;
mod tiles;

pub use puzzle::PuzzleInHand;
pub use speech::worth;

//! What the dictionary's scramble and a run through a list share.

mod puzzle;
mod speech;
mod tiles;

pub use puzzle::ScrambleBoard;
pub use speech::worth;

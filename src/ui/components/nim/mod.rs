//! What a free game of Nim and the ladder share.

mod piles;
mod status;

pub use piles::Piles;
pub use status::Status;

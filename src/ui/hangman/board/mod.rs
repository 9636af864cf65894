//! What a hangman match and a run through a list share.

mod drawing;
mod guesser;
mod keys;
mod slots;
mod speech;
mod typing;

pub use drawing::{Fate, Picture, PictureChoice};
pub use guesser::Guesser;
pub use keys::{Keys, SpentKeys, look};
pub use slots::Slots;
pub use speech::{outcome, spelling};
pub use typing::{Typed, TypingArea};

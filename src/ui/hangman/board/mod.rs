//! What every way of playing hangman shares.

mod drawing;
mod guesser;
mod keys;
mod single;
mod slots;
mod speech;
mod typing;

pub use drawing::{Fate, Picture, PictureChoice};
pub use guesser::Guesser;
pub use keys::{Keys, SpentKeys, look};
pub use single::SingleWord;
pub use slots::Slots;
pub use speech::{outcome, spelling};
pub use typing::{Typed, TypingArea};

//! What every way of playing hangman shares.

mod drawing;
mod guesser;
mod keys;
mod single;
mod slots;
mod speech;
mod typing;

pub use drawing::{lives_used, picture, picture_choice};
pub use guesser::Guesser;
pub use keys::{Keys, SpentKeys, look};
pub use single::SingleWord;
pub use slots::{slots, word_and_hint};
pub use speech::{news, spelling};
pub use typing::{Typed, TypingArea};

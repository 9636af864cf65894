//! The rules of the six programs, as pure Rust. Randomness and the time are passed in.

pub mod elevator;
pub mod hangman;
pub mod matrix;
pub mod nim;
pub mod practice;
pub mod rle;
pub mod scramble;

pub mod archive;
pub mod case;
pub mod drill;
pub mod encoding;
pub mod lesson;
pub mod listing;
pub mod marking;
pub mod number;
pub mod pack;
pub mod saved;
pub mod stars;
pub mod streak;
#[doc(hidden)]
pub mod subject;
pub mod text;
pub mod trace;
pub mod transcript;
pub mod unicode;
pub mod words;

/// The random generator. It is a named one, so a seed means the same on every platform.
pub type Dice = rand_pcg::Pcg32;

/// A random index below `len`, or 0 when `len` is 0. It draws a `u32`, as `usize` differs between platforms.
fn roll(dice: &mut Dice, len: usize) -> usize {
    rand::Rng::gen_range(dice, 0..len.max(1) as u32) as usize
}

/// One of `items` at random.
fn pick<'a, T>(dice: &mut Dice, items: &'a [T]) -> Option<&'a T> {
    items.get(roll(dice, items.len()))
}

//! The rules, tested natively. Examples live in tests/cases, and every random test is seeded.

mod alphabets;
mod dictionary;
mod elevator;
mod hangman;
mod ladder;
mod matrix;
mod nim;
mod rle;
mod rush;
mod schemes;
mod scramble;
mod sessions;
mod words;

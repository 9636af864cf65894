//! The rules, tested natively. Examples live in tests/cases, and every random test is seeded.

mod alphabets;
mod dictionary;
mod elevator;
mod hangman;
mod ladder;
mod list_runs;
mod matrix;
mod nim;
mod referee;
mod rle;
mod rush;
mod schemes;
mod scramble;
mod scramble_game;
mod words;

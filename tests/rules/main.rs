//! The rules, tested natively. Examples live in tests/cases, and every random test is seeded.

#![cfg(not(target_arch = "wasm32"))]

mod alphabets;
mod dictionary;
mod elevator;
mod hangman;
mod ladder;
mod marking;
mod matrix;
mod nim;
mod readers;
mod records;
mod rle;
mod rush;
mod schemes;
mod scramble;
mod sessions;
mod support;
mod traces;
mod versions;
mod words;

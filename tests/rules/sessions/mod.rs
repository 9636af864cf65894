//! Each program's session, driven by actions as its page drives it.

mod hangman;
mod scramble;
mod tools;
mod toys;

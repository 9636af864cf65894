//! Each program's session, driven by actions as its page drives it.

mod hangman;
mod practice;
mod scramble;
mod toys;

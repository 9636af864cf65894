//! The pages. Each turns an event into an action, hands it to its state in the `pages` crate, and draws the result.

mod app;
mod assignment;
mod data;
mod elevator;
mod frame;
mod hand_in;
mod hangman;
mod home;
mod hooks;
mod how;
mod kit;
mod lists;
mod marking;
mod matrix;
mod nim;
mod practice;
mod rle;
mod scramble;

pub use app::App;

mod ways;

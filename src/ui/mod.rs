//! The pages. Each turns an event into a move, hands it to the rules, and draws the result.

mod app;
mod components;
mod pages;
mod program;
mod route;

pub use app::App;

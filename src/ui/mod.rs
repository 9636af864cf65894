//! The pages. Each turns an event into an action, hands it to its program's session, and draws the result.

mod app;
mod assignment;
mod data;
mod elevator;
mod frame;
mod hangman;
mod home;
mod hooks;
mod how;
mod kit;
mod lists;
mod marking;
mod matrix;
mod mount;
mod nim;
pub mod pages;
mod rle;
mod scramble;

pub use app::App;
pub use mount::{Mounted, mount};

pub use crate::app::Link;

/// Pages are always given a whole link, so there is nothing to build.
impl yew::Properties for Link {
    type Builder = ();

    fn builder() {}
}

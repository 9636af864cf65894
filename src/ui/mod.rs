//! The pages. Each turns an event into an action, hands it to its program's session, and draws the result.

mod app;
mod components;
mod frame;
mod hooks;
mod mount;
pub mod pages;

pub use app::App;
pub use mount::{Mounted, mount};

pub use crate::app::Link;

/// Pages are always given a whole link, so there is nothing to build.
impl yew::Properties for Link {
    type Builder = ();

    fn builder() {}
}

//! The pages. Each turns an event into an action, hands it to its program's session, and draws the result.

mod app;
mod components;
mod hooks;
mod link;
mod mount;
pub mod pages;
pub mod parts;

pub use app::App;
pub use link::Link;
pub use mount::{Mounted, MountedPart, mount, mount_part};

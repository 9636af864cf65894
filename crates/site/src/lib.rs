//! The map of the site: its six programs, the address and title of each page, and the words on its front pages.
//!
//! The build writes the first screen's HTML from this, so it depends on no other crate of Chalkbox.
//!
//! ```
//! use site::{Program, Route};
//!
//! let route = Route::find("nim/ladder", |_| false);
//! assert_eq!((route.title(), route.program()), ("Nim ladder", Some(Program::Nim)));
//! ```

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod files;
pub mod home;
mod program;
mod route;
pub mod ways;

pub use program::{Card, Program};
pub use route::{Place, Route};

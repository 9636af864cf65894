//! Chalkbox: six classic first-course programs in one page.
//!
//! This crate is the Yew app. `browser` is the only code that touches storage, files, the network, the clipboard, the
//! clock and entropy, and `ui` draws the pages. Everything else is plain Rust in `crates/`, and needs no browser.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(target_arch = "wasm32")]
pub mod ui;

pub use games;

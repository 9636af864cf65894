//! Chalkbox: six classic first-course programs in one page.
//!
//! Imports run one way: `ui` uses `browser` and [`games`], and `games` uses neither.
//! Only `games` is compiled for the host, so `cargo test` needs no browser.

#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod games;

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(target_arch = "wasm32")]
pub mod ui;

//! Chalkbox: six classic first-course programs in one page.
//!
//! | Module | Job |
//! |---|---|
//! | [`games`] | The rules, as pure Rust, with a session for each program |
//! | [`site`] | The list of programs and pages |
//! | `app` | What an address means: its route and its parameters |
//! | `browser` | The only code that touches storage, files, the network, the clipboard, the clock and entropy |
//! | `ui` | The pages, as Yew function components |
//!
//! Imports run one way: `ui` uses the others, and `games` uses none of them. All but `browser` and `ui` are
//! compiled for the host too, so `cargo test` needs no browser.

#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod games;
pub mod site;

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports, reason = "on the host, only tests use it"))]
mod app;

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(target_arch = "wasm32")]
pub mod ui;

//! Chalkbox: six classic first-course programs in one page.
//!
//! | Module | Job |
//! |---|---|
//! | [`games`] | The rules, as pure Rust, with a session for each program |
//! | [`site`] | The list of programs and pages |
//! | `browser` | The only code that touches storage, files, the network, the clipboard, the clock and entropy |
//! | `ui` | The pages, as Yew function components |
//!
//! Imports run one way: `ui` uses the others, and `games` uses none of them. Each file in `src/bin` makes one page a
//! download. Only `games` and `site` are compiled for the host, so `cargo test` needs no browser.

#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

pub mod games;
pub mod site;

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(target_arch = "wasm32")]
pub mod ui;

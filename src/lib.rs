//! Chalkbox: six classic first-course programs in one page.
//!
//! | Folder | What it holds |
//! |---|---|
//! | `text` | Letters, numbers and sentences |
//! | `rules` | The six programs, and the words that two of them share |
//! | `read` | Word lists and matrices, from what people paste or open |
//! | `teach` | Outlines, traces and listings |
//! | `marking` | Test cases, known mistakes and verdicts |
//! | `store` | What is stored or exported |
//! | `app` | The routes, and each page's state |
//! | `browser` | The only code that touches storage, files, the network, the clipboard, the clock and entropy |
//! | `ui` | The pages, as Yew function components |
//! | `api` | What the releases promised, [`games`] above all |
//!
//! Each folder imports only those above it. All but `browser` and `ui` are compiled for the host too, so `cargo test`
//! needs no browser.

#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, unused_imports, reason = "the host has no pages to use them")
)]

mod api;
mod app;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod marking;
mod read;
mod rules;
mod store;
mod teach;
mod text;
#[cfg(target_arch = "wasm32")]
pub mod ui;

pub use api::games;
#[doc(hidden)]
pub use app::site;

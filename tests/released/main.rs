//! What a release has promised: its API keeps working, and whatever it stored or exported opens whole.

#![cfg(not(target_arch = "wasm32"))]

#[macro_use]
mod api;
mod api_b198f3a;
mod exports;
mod letters;
mod storage;
mod subjects;

use std::{fs, path::Path};

use serde::de::DeserializeOwned;

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn parsed<T: DeserializeOwned>(name: &str) -> T {
    serde_json::from_str(&fixture(name)).unwrap()
}

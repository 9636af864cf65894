//! What a release has promised: its API keeps working, and whatever it stored or exported opens whole.

mod exports;
mod letters;
mod records;
mod storage;
mod versions;

use std::{fs, path::Path};

use serde::de::DeserializeOwned;

fn fixture(name: &str) -> String {
    fs::read_to_string(test_support::project().join("tests/fixtures").join(name)).unwrap()
}

fn parsed<T: DeserializeOwned>(name: &str) -> T {
    serde_json::from_str(&fixture(name)).unwrap()
}

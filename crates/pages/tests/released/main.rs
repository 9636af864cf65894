//! Whatever a release has stored or exported opens whole. A fixture never changes.

mod letters;
mod links;
mod scores;
mod storage;

fn parsed<T: serde::de::DeserializeOwned>(name: &str) -> T {
    serde_json::from_str(&test_support::fixture(name)).unwrap()
}

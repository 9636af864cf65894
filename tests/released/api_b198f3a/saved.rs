//! What b198f3a added to `games::saved`. This file never changes.

use chalkbox::games::saved::{self, Saved};
use serde::de::DeserializeOwned;

fn _data<T: DeserializeOwned>(json: &str) -> Option<T> {
    saved::data(json)
}

/// A user's own type, which has a version and a migration of its own.
#[derive(serde::Serialize, serde::Deserialize)]
struct Outside;

impl Saved for Outside {
    const VERSION: u32 = 2;

    fn migrate(_version: u32, _json: &str) -> Option<Self> {
        Some(Self)
    }
}

const _: u32 = <Outside as Saved>::VERSION;
const _: fn(u32, &str) -> Option<Outside> = Saved::migrate;

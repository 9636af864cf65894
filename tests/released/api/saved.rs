//! `games::saved` as first released. This file never changes.

use std::error::Error;

use chalkbox::games::saved::{self, Saved, Unreadable};

use super::{Serde, Value};

const _: u32 = saved::VERSION;
const _: fn(&Outside) -> String = saved::write;
const _: fn(&str) -> Result<Outside, Unreadable> = saved::read;

variants! { Unreadable = Damaged, Newer }

/// A user's own type, which needs no method to be saved.
#[derive(serde::Serialize, serde::Deserialize)]
struct Outside;

impl Saved for Outside {}

const _: fn(&Outside) -> bool = Saved::is_sound;

fn _saved_implies_serde<T: Saved>() {
    fn check<T: Serde>() {}
    check::<T>();
}

implements! { Unreadable: Value + Copy + Error }

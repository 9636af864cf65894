//! What a student's program gave for each test case. Each entry has a key of its own, so no tab overwrites another's.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::storage;
use crate::{marking::pack::Pack, store::saved::Saved};

/// The prefix of their keys, which go on with the program, the seed and the case's number.
pub const KEYS: &[&str] = &["result:"];

#[derive(Serialize, Deserialize)]
struct Entry(Rc<String>);

impl Saved for Entry {
    const VERSION: u32 = 1;
}

fn key(pack: &Pack, index: usize) -> String {
    format!("{}{}:{}:{}", KEYS[0], pack.exercise().program, pack.seed(), index + 1)
}

/// The entry for each of a pack's cases, which is empty where there is none.
pub fn load(pack: &Pack) -> Vec<Rc<String>> {
    let entry = |index| storage::load(&key(pack, index)).map(|Entry(text)| text).unwrap_or_default();
    (0..pack.rows().len()).map(entry).collect()
}

pub fn save(pack: &Pack, index: usize, text: Rc<String>) {
    if text.is_empty() {
        storage::remove(&key(pack, index));
        storage::retry();
    } else {
        storage::save(&key(pack, index), &Entry(text));
    }
}

/// The seeds of the program's other packs that have an entry, in order.
pub fn other_seeds(pack: &Pack) -> Vec<u32> {
    let mut seeds = Vec::new();
    storage::load_each(&format!("{}{}:", KEYS[0], pack.exercise().program), |key, _: Entry| {
        if let Some(seed) = key.split(':').nth(2).and_then(|seed| seed.parse().ok()).filter(|&seed| seed != pack.seed())
            && let Err(place) = seeds.binary_search(&seed)
        {
            seeds.insert(place, seed);
        }
    });
    seeds
}

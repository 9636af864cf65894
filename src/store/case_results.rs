//! What a student's program gave for each test case. Each entry has a key of its own, so no tab overwrites another's.

use std::rc::Rc;

use super::{Change, Store, formats::Text};
use crate::marking::pack::Pack;

/// The prefix of their keys, which go on with the program, the seed and the case's number.
pub const KEYS: &str = "result:";

fn key(pack: &Pack, index: usize) -> String {
    format!("{KEYS}{}:{}:{}", pack.exercise().program, pack.seed(), index + 1)
}

/// It is empty if there is none.
pub fn load(store: &Store, pack: &Pack, index: usize) -> Rc<String> {
    store.load(&key(pack, index)).map(|Text(text)| text).unwrap_or_default()
}

pub fn save(pack: &Pack, index: usize, text: Rc<String>) -> Change {
    if text.is_empty() { Change::Remove(key(pack, index)) } else { Change::save(&key(pack, index), &Text(text)) }
}

/// The seeds of the program's other packs that have an entry, in order.
pub fn other_seeds(store: &Store, pack: &Pack) -> Vec<u32> {
    let mut seeds = Vec::new();
    store.load_each(&format!("{KEYS}{}:", pack.exercise().program), |key, _: Text| {
        if let Some(Ok(seed)) = key.split(':').nth(2).map(str::parse)
            && seed != pack.seed()
        {
            seeds.push(seed);
        }
    });
    seeds.sort_unstable();
    seeds.dedup();
    seeds
}

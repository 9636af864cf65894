//! What students' programs gave for the test cases. The user's own have a key for each case, and a class has one for
//! each student, so no tab overwrites another's.

use marking::{
    Run,
    class::Results,
    pack::{MAX_PRINTOUT_BYTES, PackName},
};
use text::{natural_order, sorted_by};

use super::{Change, Store};

/// The prefixes of their keys, which go on with the program, the pack's tag, and a case's number or a student's name.
pub const KEYS: &[&str] = &[OWN, CLASS];
const OWN: &str = "result:";
const CLASS: &str = "student:";

fn key(prefix: &str, pack: PackName, last: &str) -> String {
    format!("{prefix}{}:{}:{last}", pack.program.name(), pack.tag())
}

/// It is empty if there is none.
pub fn own(store: &Store, pack: PackName, index: usize) -> Run {
    store.load(&key(OWN, pack, &(index + 1).to_string())).unwrap_or_default()
}

pub fn save_own(pack: PackName, index: usize, run: &Run) -> Change {
    let key = key(OWN, pack, &(index + 1).to_string());
    if run.is_empty() || run.printed.len() > MAX_PRINTOUT_BYTES { Change::Remove(key) } else { Change::save(&key, run) }
}

/// In the order of their names.
pub fn class(store: &Store, pack: PackName) -> Vec<Results> {
    sorted_by(store.load_all(&key(CLASS, pack, "")), |results: &Results| natural_order(&results.name))
}

pub fn save_student(pack: PackName, results: &Results) -> Change {
    Change::save(&key(CLASS, pack, &results.name), results)
}

pub fn remove_student(pack: PackName, name: &str) -> Change {
    Change::Remove(key(CLASS, pack, name))
}

/// The other seeds that have results for the program, in the same variant.
pub fn other_seeds(store: &Store, pack: PackName) -> Vec<u32> {
    let seed_of = |key: &String| {
        let tag = key.split(':').nth(2)?;
        let seed = tag.split('-').next()?.parse().ok()?;
        (seed != pack.seed && PackName { seed, ..pack }.tag() == tag).then_some(seed)
    };
    let keys = KEYS.iter().flat_map(|prefix| store.keys(&format!("{prefix}{}:", pack.program.name())));
    let mut seeds = sorted_by(keys.filter_map(|key| seed_of(&key)).collect(), |&seed| seed);
    seeds.dedup();
    seeds
}

//! What students' programs gave for the test cases. The user's own have a key for each case, and a class has one for
//! each student, so no tab overwrites another's.

use itertools::Itertools;
use marking::{MAX_PRINTOUT_BYTES, PackName, RecordedRun, StudentResults};
use text::natural_order;

use super::{
    Change, Key, Store,
    keys::{RESULTS, STUDENTS},
};

pub const PREFIXES: &[&str] = &[RESULTS.prefix, STUDENTS.prefix];

fn own_key(pack: PackName, index: usize) -> Key<RecordedRun> {
    RESULTS.with(format!("{}:{}:{}", pack.program.name(), pack.tag(), index + 1))
}

pub fn student_key(pack: PackName, name: &str) -> Key<StudentResults> {
    STUDENTS.with(format!("{}:{}:{name}", pack.program.name(), pack.tag()))
}

/// Returns an empty one if nothing is stored.
pub fn own(store: &Store, pack: PackName, index: usize) -> RecordedRun {
    own_key(pack, index).load(store).unwrap_or_default()
}

pub fn save_own(pack: PackName, index: usize, run: &RecordedRun) -> Change {
    let is_kept = !run.is_empty() && run.printed.len() <= MAX_PRINTOUT_BYTES;
    own_key(pack, index).save_or_remove(is_kept.then_some(run))
}

/// In the order of their names.
pub fn class(store: &Store, pack: PackName) -> Vec<StudentResults> {
    let mut class = student_key(pack, "").load_all(store);
    class.sort_by(|one, other| natural_order(&one.name, &other.name));
    class
}

pub fn save_student(pack: PackName, results: &StudentResults) -> Change {
    student_key(pack, &results.name).save(results)
}

/// The other seeds that have results for the program, in the same variant.
pub fn other_seeds(store: &Store, pack: PackName) -> Vec<u32> {
    let seed_of = |key: String| {
        let tag = key.split(':').nth(2)?;
        let seed = tag.split('-').next()?.parse().ok()?;
        (seed != pack.seed && PackName { seed, ..pack }.tag() == tag).then_some(seed)
    };
    let keys = PREFIXES.iter().flat_map(|prefix| store.keys(&format!("{prefix}{}:", pack.program.name())));
    keys.filter_map(seed_of).sorted().dedup().collect()
}

//! What students' programs gave for the test cases. The user's own have a key for each case, and a class has one for
//! each student, so no tab overwrites another's.

use itertools::Itertools;
use marking::{MAX_PRINTOUT_BYTES, MarkScheme, Pack, PackName, RecordedRun, StudentResults};

use super::{
    Change, Key, Store,
    keys::{MARK_SCHEMES, RESULTS, RESULTS_FILES, STUDENTS},
};

pub const PREFIXES: &[&str] = &[RESULTS.prefix, RESULTS_FILES.prefix, STUDENTS.prefix, MARK_SCHEMES.prefix];

fn pack_part(pack: PackName) -> String {
    format!("{}:{}", pack.program.name(), pack.tag())
}

/// A lecturer's own case goes by its input, as its number changes when another is removed.
fn own_key(pack: &Pack, index: usize) -> Key<RecordedRun> {
    let case = &pack.rows()[index].case;
    let which = if case.is_added { format!("added:{}", case.input) } else { (index + 1).to_string() };
    RESULTS.with(format!("{}:{which}", pack_part(pack.name())))
}

pub fn student_key(pack: PackName, student: &StudentResults) -> Key<StudentResults> {
    STUDENTS.with(format!("{}:{}", pack_part(pack), student.label()))
}

/// Whether the user's own results came from a file, and so have its name.
pub fn has_own_file(store: &Store, pack: PackName) -> bool {
    RESULTS_FILES.with(pack_part(pack)).is_in(store)
}

pub fn own(store: &Store, pack: &Pack) -> StudentResults {
    let mut results = RESULTS_FILES.with(pack_part(pack.name())).load(store).unwrap_or_default();
    for (index, row) in pack.rows().iter().enumerate() {
        match (own_key(pack, index).load(store), row.case.is_added) {
            (run, false) => results.runs.push(run.unwrap_or_default()),
            (run, true) => results.added.extend(run.map(|run| (row.case.input.clone(), run))),
        }
    }
    results
}

pub fn save_own_run(pack: &Pack, index: usize, run: &RecordedRun) -> Change {
    let is_kept = !run.is_empty() && run.printed.len() <= MAX_PRINTOUT_BYTES;
    own_key(pack, index).save_or_remove(is_kept.then_some(run))
}

pub fn save_own(pack: &Pack, results: &StudentResults) -> Vec<Change> {
    let file = StudentResults { name: results.name.clone(), file: results.file.clone(), ..StudentResults::default() };
    let is_from_file = results.runs.iter().any(|run| run.ending.is_some());
    let mut changes = vec![RESULTS_FILES.with(pack_part(pack.name())).save_or_remove(is_from_file.then_some(&file))];
    changes.extend(results.runs_in(pack).iter().enumerate().map(|(index, run)| save_own_run(pack, index, run)));
    changes
}

/// In no particular order.
pub fn class(store: &Store, pack: PackName) -> Vec<StudentResults> {
    student_key(pack, &StudentResults::default()).load_all(store)
}

pub fn scheme(store: &Store, pack: PackName) -> MarkScheme {
    MARK_SCHEMES.with(pack_part(pack)).load(store).unwrap_or_default()
}

pub fn save_scheme(pack: PackName, scheme: &MarkScheme) -> Change {
    MARK_SCHEMES.with(pack_part(pack)).save_or_remove((*scheme != MarkScheme::default()).then_some(scheme))
}

/// The other seeds that have results for the program, in the same variant.
pub fn other_seeds(store: &Store, pack: PackName) -> Vec<u32> {
    let seed_of = |key: String| {
        let tag = key.split(':').nth(2)?;
        let seed = tag.split('-').next()?.parse().ok()?;
        (seed != pack.seed && PackName { seed, ..pack }.tag() == tag).then_some(seed)
    };
    let prefixes = [RESULTS.prefix, STUDENTS.prefix];
    let keys = prefixes.iter().flat_map(|prefix| store.keys(&format!("{prefix}{}:", pack.program.name())));
    keys.filter_map(seed_of).sorted().dedup().collect()
}

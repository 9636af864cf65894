//! Reads the `results.json` that a runner writes, and finds the dialogue that each program in it follows.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Deserialize;
use text::{case, clipped, plain_line_ends, tidy};

use crate::{
    case::Variant,
    class::{MAX_NAME_CHARACTERS, StudentResults},
    dialogue::Dialogue,
    pack::{MAX_PRINTOUT_BYTES, Pack},
    run::{Ending, RecordedRun},
};

pub const MAX_RESULTS_BYTES: usize = 100 << 20;
const KIND: &str = "chalkbox-results";
const VERSION: u32 = 2;

/// Why a file cannot be used. Each message follows the file's name, as in "results.json has no student in it".
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ResultsFileError {
    #[error("is past the limit of 100 MiB for the files that are opened at once")]
    TooLarge,
    #[error("is a zip. Give it to run.py with --class, and open the results.json that that writes")]
    Zip,
    #[error("was not written by run.py or Run.java")]
    Foreign,
    #[error("is damaged or cut short, at line {0}")]
    Damaged(usize),
    #[error("is from a newer version of Chalkbox")]
    Newer,
    #[error("has no student in it")]
    Empty,
    #[error("does not say which cases it is for")]
    UnknownCases,
    #[error("was run on cases that have been changed: case {0} differs")]
    OtherCases(usize),
}

#[derive(Deserialize)]
pub struct ResultsFile {
    /// The parameters of the link to its cases.
    pub cases: String,
    /// How many students the runner set out to run. It has fewer if it was stopped.
    pub total: Option<usize>,
    /// The options that the runner was given.
    source: Option<String>,
    students: Vec<Student>,
}

#[derive(Deserialize)]
struct Student {
    name: String,
    id: Option<String>,
    file: Option<String>,
    runs: Vec<Reported>,
}

#[derive(Deserialize)]
struct Reported {
    typed: String,
    printed: String,
    ending: Ending,
}

#[derive(Deserialize)]
struct Header {
    kind: String,
    version: u32,
}

/// What one student's program printed, in every dialogue that was tried.
pub struct Recording {
    /// The results, as yet without their runs.
    student: StudentResults,
    runs_by_input: HashMap<String, RecordedRun>,
}

impl ResultsFile {
    pub fn read(text: &str) -> Result<Self, ResultsFileError> {
        if !text.contains(KIND) {
            return Err(ResultsFileError::Foreign);
        }
        let damaged = |error: serde_json::Error| ResultsFileError::Damaged(error.line());
        match serde_json::from_str(text).map_err(damaged)? {
            Header { kind, .. } if kind != KIND => return Err(ResultsFileError::Foreign),
            Header { version, .. } if version > VERSION => return Err(ResultsFileError::Newer),
            Header { .. } => {}
        }
        let file: Self = serde_json::from_str(text).map_err(damaged)?;
        if file.students.is_empty() { Err(ResultsFileError::Empty) } else { Ok(file) }
    }

    pub fn is_of_a_class(&self) -> bool {
        self.students.len() > 1 || self.source.as_ref().is_some_and(|source| source.starts_with("--class"))
    }

    /// The file's students, or an error if they were run on other cases than those of `pack`. If one student's file was
    /// renamed, as to `Ana.json`, they take that name. One who is named only after the cases' folder has no name.
    pub fn recordings(self, pack: &Pack, file_name: &str) -> Result<Vec<Recording>, ResultsFileError> {
        let stem = file_name.strip_suffix(".json").unwrap_or(file_name);
        let is_named_by_file = !self.is_of_a_class() && !stem.starts_with("results");
        let folders = ["cases", "project", "starter"].map(|kind| format!("{}-{kind}", pack.name().program.name()));
        let tidied = |text: &str| clipped(&case::composed(&tidy(text)), MAX_NAME_CHARACTERS);
        let recording = |Student { name, id, file, runs }: Student| {
            let runs_by_input: HashMap<String, RecordedRun> =
                runs.into_iter().map(|reported| (plain_line_ends(reported.typed.trim_end()), run(reported))).collect();
            if let Some(index) =
                pack.rows().iter().position(|row| !row.case.is_added && !runs_by_input.contains_key(&row.typed))
            {
                return Err(ResultsFileError::OtherCases(index + 1));
            }
            let is_named = !folders.iter().any(|folder| name.starts_with(folder));
            let name = tidied(if is_named_by_file {
                stem
            } else if is_named {
                &name
            } else {
                ""
            });
            let student = StudentResults {
                name,
                id: id.as_deref().map(tidied),
                file: file.as_deref().map(tidied),
                ..StudentResults::default()
            };
            Ok(Recording { student, runs_by_input })
        };
        self.students.into_iter().map(recording).collect()
    }
}

impl Recording {
    /// The runs in the dialogue that fits the program best. Of two that fit alike, it is the more usual one.
    pub fn results(&self, pack: &Pack) -> StudentResults {
        let others = pack.marker().console.iter().flat_map(|console| console.dialogues).copied();
        let mut best = pack.clone();
        for (tried, dialogue) in [pack.name().variant.dialogue].into_iter().chain(others).dedup().enumerate() {
            let Some(marked) = self.marked_in(dialogue, pack) else { continue };
            if tried == 0 || (marked.reason_not_run().is_none() && marked.fit() > best.fit()) {
                best = marked;
            }
            if best.rows().iter().all(|row| row.has_passed() || row.case.is_extra) {
                break;
            }
        }
        let mut results = self.student.clone();
        results.take_runs(&best);
        results
    }

    /// Returns `None` if the runner did not try that dialogue.
    fn marked_in(&self, dialogue: Dialogue, pack: &Pack) -> Option<Pack> {
        let variant = Variant { dialogue, ..pack.name().variant };
        let dialogue = Some(dialogue).filter(|&dialogue| dialogue != pack.name().variant.dialogue);
        let runs = pack.rows().iter().map(|row| {
            match self.runs_by_input.get(&pack.marker().typed(&row.case.input, variant)) {
                Some(run) => Some(RecordedRun { dialogue, ..run.clone() }),
                None => row.case.is_added.then(RecordedRun::default),
            }
        });
        let mut marked = pack.clone();
        marked.fill(&runs.collect::<Option<Vec<RecordedRun>>>()?);
        Some(marked)
    }
}

fn run(Reported { printed, ending, .. }: Reported) -> RecordedRun {
    let mut printed = without_colours(&plain_line_ends(&printed));
    let is_flood = printed.len() > MAX_PRINTOUT_BYTES;
    if is_flood {
        printed = clipped(&printed, 4000);
    }
    let ending = Some(if is_flood { Ending::Flooded } else { ending });
    RecordedRun { printed: printed.into(), ending, ..RecordedRun::default() }
}

/// Takes out a terminal's codes, such as `ESC[32m`, whose numbers are not the program's.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let after_code =
        |part| str::split_once(part, |character: char| character.is_ascii_alphabetic()).map_or("", |(_, rest)| rest);
    [first].into_iter().chain(parts.map(after_code)).collect()
}

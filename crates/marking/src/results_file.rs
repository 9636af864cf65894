//! Reads the `results.json` that a runner writes. docs/checking.md describes it.

use serde::Deserialize;
use text::{clipped, plain_line_ends, tidy};

use crate::{
    class::StudentResults,
    pack::{MAX_PRINTOUT_BYTES, Pack},
    run::{Ending, RecordedRun},
};

pub const MAX_RESULTS_BYTES: usize = 20 << 20;
const KIND: &str = "chalkbox-results";
const VERSION: u32 = 1;
const MAX_NAME_CHARACTERS: usize = 80;

/// Why a file cannot be used. Each message follows the file's name, as in "results.json has no student in it".
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ResultsFileError {
    #[error("is past the limit of 20 MiB for the files that are opened at once")]
    TooLarge,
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
    students: Vec<Student>,
}

#[derive(Deserialize)]
struct Student {
    name: String,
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

    /// The file's students, or an error if they were run on other cases than those of `pack`. If there is one student
    /// and the file was renamed, as to `Ana.json`, the student takes that name.
    pub fn results(self, pack: &Pack, file_name: &str) -> Result<Vec<StudentResults>, ResultsFileError> {
        let stem = file_name.strip_suffix(".json").unwrap_or(file_name);
        let is_named_by_file = self.students.len() == 1 && !stem.starts_with("results");
        let results = |student: Student| {
            let is_same = |index: usize| {
                let typed = student.runs.get(index).map(|run| plain_line_ends(run.typed.trim_end()));
                typed.as_ref() == pack.rows().get(index).map(|row| &row.case.input)
            };
            if let Some(index) = (0..student.runs.len().max(pack.rows().len())).find(|&index| !is_same(index)) {
                return Err(ResultsFileError::OtherCases(index + 1));
            }
            let name = tidy(if is_named_by_file { stem } else { &student.name });
            let name = clipped(if name.is_empty() { "Student" } else { &name }, MAX_NAME_CHARACTERS);
            Ok(StudentResults { name, runs: student.runs.into_iter().map(run).collect() })
        };
        self.students.into_iter().map(results).collect()
    }
}

fn run(Reported { printed, ending, .. }: Reported) -> RecordedRun {
    let mut printed = without_colours(&plain_line_ends(&printed));
    let is_flood = printed.len() > MAX_PRINTOUT_BYTES;
    if is_flood {
        printed = clipped(&printed, 4000);
    }
    RecordedRun { printed: printed.into(), ending: Some(if is_flood { Ending::Flooded } else { ending }), choice: None }
}

/// Takes out a terminal's codes, such as `ESC[32m`, whose numbers are not the program's.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let after_code =
        |part| str::split_once(part, |character: char| character.is_ascii_alphabetic()).map_or("", |(_, rest)| rest);
    [first].into_iter().chain(parts.map(after_code)).collect()
}

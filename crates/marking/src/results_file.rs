//! Reads the `results.json` that a runner writes. docs/checking.md describes it.

use serde::Deserialize;
use text::{clipped, plain_line_ends, tidy};

use super::{
    Ending, Run,
    class::Results,
    pack::{MAX_PRINTOUT_BYTES, Pack},
};

pub const MAX_BYTES: usize = 20 << 20;
const KIND: &str = "chalkbox-results";
const VERSION: u32 = 1;
const MAX_NAME_CHARACTERS: usize = 80;

/// Each follows the name of the file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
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
    pub fn read(text: &str) -> Result<Self, FileError> {
        if !text.contains(KIND) {
            return Err(FileError::Foreign);
        }
        let damaged = |error: serde_json::Error| FileError::Damaged(error.line());
        match serde_json::from_str(text).map_err(damaged)? {
            Header { kind, .. } if kind != KIND => return Err(FileError::Foreign),
            Header { version, .. } if version > VERSION => return Err(FileError::Newer),
            Header { .. } => {}
        }
        let file: Self = serde_json::from_str(text).map_err(damaged)?;
        if file.students.is_empty() { Err(FileError::Empty) } else { Ok(file) }
    }

    /// Its students, if they were run on the cases of `pack`. A lone one takes the file's name, if that was changed.
    pub fn results(self, pack: &Pack, file_name: &str) -> Result<Vec<Results>, FileError> {
        let stem = file_name.strip_suffix(".json").unwrap_or(file_name);
        let is_named_by_file = self.students.len() == 1 && !stem.starts_with("results");
        let results = |student: Student| {
            let is_same = |index: usize| {
                let typed = student.runs.get(index).map(|run| plain_line_ends(run.typed.trim_end()));
                typed.as_ref() == pack.rows().get(index).map(|row| &row.case.input)
            };
            if let Some(index) = (0..student.runs.len().max(pack.rows().len())).find(|&index| !is_same(index)) {
                return Err(FileError::OtherCases(index + 1));
            }
            let name = tidy(if is_named_by_file { stem } else { &student.name });
            let name = clipped(if name.is_empty() { "Student" } else { &name }, MAX_NAME_CHARACTERS);
            Ok(Results { name, runs: student.runs.into_iter().map(run).collect() })
        };
        self.students.into_iter().map(results).collect()
    }
}

fn run(Reported { printed, ending, .. }: Reported) -> Run {
    let mut printed = without_colours(&plain_line_ends(&printed));
    let is_flood = printed.len() > MAX_PRINTOUT_BYTES;
    if is_flood {
        printed = clipped(&printed, 4000);
    }
    Run { printed: printed.into(), ending: Some(if is_flood { Ending::Flooded } else { ending }), choice: None }
}

/// Takes out a terminal's codes, such as `ESC[32m`, whose numbers are not the program's.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let after_code =
        |part| str::split_once(part, |character: char| character.is_ascii_alphabetic()).map_or("", |(_, rest)| rest);
    [first].into_iter().chain(parts.map(after_code)).collect()
}

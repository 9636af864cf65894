//! One run of a student's program.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::dialogue::Dialogue;

/// The files in assets/runner, which go with every download of cases.
pub const RUNNER_FILES: [&str; 9] = [
    "run.py",
    "Run.java",
    "LineByLine.java",
    "chalkbox/__init__.py",
    "chalkbox/cases.py",
    "chalkbox/processes.py",
    "chalkbox/programs.py",
    "chalkbox/results.py",
    "chalkbox/submissions.py",
];

/// How a run ended, as a runner reports it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished,
    /// The exit code was not 0. That is not a crash in itself, as many programs exit with 1 after refusing bad input.
    Failed,
    /// The system ended it, as for a segmentation fault.
    Killed,
    TimedOut,
    /// It passed the limit on output.
    Flooded,
    NotCompiled,
    /// The first cases never ended, so this one was left out.
    Skipped,
    /// The runner found no program, or lacks its compiler.
    NotStarted,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedRun {
    pub printed: Rc<String>,
    /// `None` for a pasted printout. Unlike a runner's, that may have the typed input mixed into it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// The user's own verdict, which is true for a pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choice: Option<bool>,
    /// The dialogue that it was typed in, if that is not the pack's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialogue: Option<Dialogue>,
}

impl RecordedRun {
    pub fn pasted(printed: Rc<String>) -> Self {
        Self { printed, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

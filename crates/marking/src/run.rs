//! One run of a student's program.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// How a run ended, as a runner reports it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished,
    /// Its exit code was not 0. That alone is no crash, as many programs end so after a refusal.
    Failed,
    /// The system ended it, as for a segmentation fault.
    Killed,
    TimedOut,
    /// It passed the limit on output.
    Flooded,
    NotCompiled,
    /// The first cases never ended, whatever was typed, so this one was left out.
    Skipped,
    /// The runner found no program, or lacks its compiler.
    NotStarted,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub printed: Rc<String>,
    /// There is none for a printout that was pasted, which may have the typed input mixed into it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// The user's answer, if the marker could not tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choice: Option<bool>,
}

impl Run {
    pub fn pasted(printed: Rc<String>) -> Self {
        Self { printed, ending: None, choice: None }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

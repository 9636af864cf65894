//! One test case, and what a student's program gave for it.

use std::rc::Rc;

use crate::{
    case::Case,
    finding::{Finding, Values},
    mark::{Mark, Outcome},
    run::RecordedRun,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub case: Case,
    /// What a right program prints.
    pub expected: String,
    pub run: RecordedRun,
    /// `None` until a printout has been entered.
    pub mark: Option<Mark>,

    pub(crate) finding: Option<Rc<Finding>>,
}

impl Row {
    /// What is expected, for people to read.
    pub fn expected_in_words(&self) -> &str {
        if self.expected.is_empty() { "No result, and no crash" } else { self.expected.trim_end() }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.mark, Some(Mark { outcome: Outcome::Wrong(_), .. }))
    }

    pub fn has_passed(&self) -> bool {
        self.mark.as_ref().is_some_and(Mark::is_right)
    }

    pub(crate) fn is_to_settle(&self) -> bool {
        self.mark.as_ref().is_some_and(Mark::is_to_settle)
    }

    /// Why the program did not run to its end, such as "It crashed".
    pub(crate) fn stop(&self) -> Option<&'static str> {
        if let Values::Stopped(kind, _) = self.finding.as_ref()?.values { Some(kind) } else { None }
    }
}

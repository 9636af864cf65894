//! One test case, and what a student's program gave for it.

use std::rc::Rc;

use crate::{
    case::Case,
    finding::Finding,
    mark::{Mark, Outcome},
    pack::MAX_PRINTOUT_BYTES,
    run::RecordedRun,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub case: Case,
    /// The input in the dialogue of the run.
    pub typed: String,
    /// What a right program prints.
    pub expected: String,
    pub run: RecordedRun,
    /// `None` until a printout has been entered.
    pub mark: Option<Mark>,

    pub(crate) finding: Option<Rc<Finding>>,
}

impl Row {
    /// Such as "Extra. Commands in capitals".
    pub fn title(&self) -> String {
        format!("{}{}", if self.case.is_extra { "Extra. " } else { "" }, self.case.purpose)
    }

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

    pub(crate) fn has_wrong_values(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.faulty.contains(&None))
    }

    /// Whether there is a run to mark.
    pub(crate) fn is_entered(&self) -> bool {
        let RecordedRun { printed, ending, choice, .. } = &self.run;
        // Where a right program prints nothing, a pasted blank line counts as a run.
        let is_blank = if self.expected.is_empty() { printed.is_empty() } else { printed.trim().is_empty() };
        (!is_blank || ending.is_some() || choice.is_some()) && printed.len() <= MAX_PRINTOUT_BYTES
    }
}

//! A verdict on one answer, and the mistakes that it may name.

use std::ops::Range;

use crate::{mistake::Mistake, part::Part};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Right,
    /// The sentence gives the evidence, such as "The turned matrix was not found."
    Wrong(String),
    /// The marker cannot tell, for this reason.
    Unread(String),
}

/// How the user has decided a case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Settled {
    Here,
    /// The user settled the case with this index, which has the same wording.
    InCase(usize),
    /// The user accepted or refused a convention.
    ForTheClass,
}

/// What came of checking one answer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Mark {
    pub outcome: Outcome,
    /// The values that the marker picked out of the printout. It is `None` if they are the whole printout.
    pub taken: Option<String>,
    /// Every known mistake that gives exactly this wrong answer.
    pub diagnoses: Vec<Mistake>,
    pub notes: Vec<String>,
    /// Where the values are in the printout, and where the wording is that the questions are about.
    pub(crate) found: Vec<Range<usize>>,
    pub(crate) doubted: Vec<Range<usize>>,
    /// What the marker cannot tell. The case passes if the answer to each is yes.
    pub questions: Vec<String>,
    pub settled: Option<Settled>,
    /// The parts that are wrong, and those in doubt. `None` stands for the part that the main values count for.
    pub(crate) faulty: Vec<Option<Part>>,
    pub(crate) unsure: Vec<Option<Part>>,
}

impl Mark {
    pub(crate) fn of(outcome: Outcome) -> Self {
        Self { outcome, ..Self::default() }
    }

    pub(crate) fn wrong(sentence: String, diagnoses: Vec<Mistake>) -> Self {
        Self { diagnoses, ..Self::of(Outcome::Wrong(sentence)) }
    }

    pub(crate) fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    pub(crate) fn is_to_settle(&self) -> bool {
        !self.questions.is_empty() && self.settled.is_none()
    }

    /// Passes or fails the answer by the user's word. A no costs the parts in doubt, or else the main values'.
    pub fn settle(&mut self, is_yes: bool, settled: Settled) {
        let unsure = std::mem::take(&mut self.unsure);
        if is_yes {
            self.outcome = Outcome::Right;
            self.faulty.clear();
        } else if self.faulty.is_empty() {
            self.outcome = Outcome::Wrong(String::new());
            self.faulty = if unsure.is_empty() { vec![None] } else { unsure };
        }
        self.settled = Some(settled);
    }

    pub fn word(&self) -> &'static str {
        match self.outcome {
            Outcome::Right => "Pass",
            Outcome::Wrong(_) => "Fail",
            Outcome::Unread(_) => "Can't tell",
        }
    }

    /// Says that the user chose the verdict. Returns `None` if the marker decided it.
    pub fn credit(&self) -> Option<String> {
        Some(match self.settled? {
            Settled::Here => "Your choice.".into(),
            Settled::InCase(index) => format!("By your choice in case {}.", index + 1),
            Settled::ForTheClass => "By your choice for the class.".into(),
        })
    }
}

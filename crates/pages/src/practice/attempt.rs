//! How far a pupil has got with a set, as it is saved.

use games::list_run::Owner;
use serde::{Deserialize, Serialize};

use crate::store::{Saved, unless_both_are_work};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub owner: Owner,
    /// In seconds since 1970.
    pub(super) began: u32,
    /// One for each question that has been left behind.
    pub(super) earlier: Vec<Standing>,
    pub standing: Standing,
    /// What is in each box of the current question.
    pub typed: Vec<String>,
    /// What the boxes had when "Check" was last pressed.
    pub(super) checked: Option<Vec<String>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    #[default]
    Untried,
    Wrong,
    RightAtOnce,
    RightInTheEnd,
    /// The pupil has asked for the answer.
    Shown,
}

impl Standing {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Untried | Self::Wrong)
    }
}

impl Attempt {
    pub fn has_begun(&self) -> bool {
        !self.earlier.is_empty() || self.typed.iter().any(|text| !text.is_empty()) || self.standing != Standing::Untried
    }

    /// How many questions were right at the first go, and how many in the end.
    pub fn score(&self) -> (usize, usize) {
        let count = |wanted| self.earlier.iter().chain([&self.standing]).filter(|&&each| each == wanted).count();
        (count(Standing::RightAtOnce), count(Standing::RightAtOnce) + count(Standing::RightInTheEnd))
    }
}

impl Saved for Attempt {
    fn merged(self, other: Self) -> Option<Self> {
        unless_both_are_work(self, other, Self::has_begun)
    }

    fn describe(&self) -> String {
        format!("Exercises: {} answered", self.earlier.len())
    }
}

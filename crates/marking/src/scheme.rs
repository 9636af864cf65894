//! What a lecturer decides for a whole class.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::part::Part;

/// A way of doing something that one lecturer accepts and another does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Convention {
    OtherNotation,
    ShareLeft,
    Unlabelled,
    CutOff,
    WithoutSign,
    OwnMatrix,
    NoOriginal,
    RunTogether,
    SilentAlarm,
    NeverEnds,
    AsksOn,
}

impl Convention {
    pub fn description(self) -> &'static str {
        match self {
            Self::OtherNotation => "The runs are right, but are not written as each letter and then its count.",
            Self::ShareLeft => "The percentage is output ÷ input, and not what is saved.",
            Self::Unlabelled => "The percentage is a whole number with no % sign.",
            Self::CutOff => "The percentage has its decimals cut off, not rounded.",
            Self::WithoutSign => "The percentage has no minus sign when the text grows.",
            Self::OwnMatrix => "It does not read the matrix, but rightly turns one of its own.",
            Self::NoOriginal => "It shows the turned matrix twice, and the original never.",
            Self::RunTogether => "The digits are right, but some cells have run together.",
            Self::SilentAlarm => "It names no floors on the way down from the fire alarm.",
            Self::NeverEnds => "It answers rightly but never ends, perhaps as it wants more input.",
            Self::AsksOn => "It goes on after it is told to stop.",
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkScheme {
    /// The marks for a part, where they differ from an equal share of 100.
    pub weights: BTreeMap<Part, u8>,
    pub accepted: BTreeMap<Convention, bool>,
    /// The inputs of the lecturer's own cases.
    pub added: Vec<String>,
}

impl MarkScheme {
    /// The marks for each of a program's `parts`.
    pub fn weights_of(&self, parts: &[Part]) -> Vec<u8> {
        parts.iter().map(|part| self.weights.get(part).copied().unwrap_or((100 / parts.len()) as u8)).collect()
    }
}

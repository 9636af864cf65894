//! The kinds of stored thing that "Your data" lists.

use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Kind {
    Lists,
    Runs,
    Replies,
    Hangman,
    Scramble,
    Nim,
    Rush,
    TestResults,
    Settings,
    /// What a later release, or something else, has left.
    Unknown,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Lists => "Word lists",
            Self::Runs => "Runs through lists and exercises",
            Self::Replies => "Class results",
            Self::Hangman => "Hangman’s records and streak",
            Self::Scramble => "Scramble’s score and streaks",
            Self::Nim => "Nim’s tally and stars",
            Self::Rush => "Rush hour’s stars and streak",
            Self::TestResults => "Results of test cases",
            Self::Settings => "Settings",
            Self::Unknown => "Anything else",
        }
    }
}

//! The parts of an assignment, which are scored separately.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Runs,
    Percentage,
    Rotation,
    Strategy,
    Winner,
    BadInput,
    PlayingAgain,
    Travel,
    BadFloors,
    Alarm,
    Quitting,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Runs => "Runs",
            Self::Percentage => "Percentage",
            Self::Rotation => "Rotation",
            Self::Strategy => "Strategy",
            Self::Winner => "Winner",
            Self::BadInput => "Bad input",
            Self::PlayingAgain => "Playing again",
            Self::Travel => "Travel",
            Self::BadFloors => "Bad floors",
            Self::Alarm => "Alarm",
            Self::Quitting => "Quitting",
        }
    }

    /// Whether only some cases test it, as only some have a fire alarm.
    pub(crate) fn is_occasional(self) -> bool {
        matches!(self, Self::BadInput | Self::PlayingAgain | Self::BadFloors | Self::Alarm)
    }
}

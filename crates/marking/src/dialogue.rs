//! The orders of questions that an assignment leaves open. A runner records each, and the marker chooses.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Dialogue {
    /// That of the model answer. A case's input is written in it.
    #[default]
    Usual,
    FirstY,
    FirstYes,
    #[serde(rename = "first-1")]
    #[strum(serialize = "first-1")]
    FirstOne,
    Cells,
    Columns,
    ColumnsAndCells,
    SizesOnALine,
    FloorAgain,
}

impl Dialogue {
    /// What is answered to a Nim that asks who goes first.
    pub(crate) fn to_go_first(self) -> Option<&'static str> {
        match self {
            Self::FirstY => Some("y"),
            Self::FirstYes => Some("yes"),
            Self::FirstOne => Some("1"),
            _ => None,
        }
    }

    /// How it differs from the usual one.
    pub fn description(self) -> Option<&'static str> {
        Some(match self {
            Self::Usual => return None,
            Self::FirstY | Self::FirstYes | Self::FirstOne => "It asks who goes first.",
            Self::Cells => "It reads a cell to a line.",
            Self::Columns | Self::SizesOnALine => "It asks for rows and columns.",
            Self::ColumnsAndCells => "It asks for rows and columns, and reads a cell to a line.",
            Self::FloorAgain => "It asks again after a bad floor.",
        })
    }

    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::Usual
    }
}

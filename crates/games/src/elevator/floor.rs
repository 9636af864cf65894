//! A floor of the building.

use std::{fmt, str::FromStr};

use text::number;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Invalid floor selection - must be between 1 and 100.")]
pub struct InvalidFloor;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// 1 to 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Floor(u8);

impl Floor {
    pub const GROUND: Self = Self(1);
    pub const TOP: Self = Self(100);

    pub fn new(number: u8) -> Option<Self> {
        (Self::GROUND.0..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::GROUND.0..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn distance(self, other: Self) -> u32 {
        self.0.abs_diff(other.0).into()
    }

    /// The next floor that way, or this one at the end of the shaft.
    pub(super) fn next(self, direction: Direction) -> Self {
        Self::new(if direction == Direction::Up { self.0 + 1 } else { self.0 - 1 }).unwrap_or(self)
    }
}

impl FromStr for Floor {
    type Err = InvalidFloor;

    fn from_str(text: &str) -> Result<Self, InvalidFloor> {
        let number = number::read(text, Self::GROUND.0.into(), Self::TOP.0.into()).or(Err(InvalidFloor))?;
        Ok(Self(number as u8))
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

//! How well a level was won.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stars {
    One = 1,
    Two,
    Three,
}

impl Stars {
    pub fn count(self) -> usize {
        self as usize
    }

    /// Such as `★★☆`.
    pub fn drawn(self) -> String {
        "★".repeat(self.count()) + &"☆".repeat(Self::Three.count() - self.count())
    }
}

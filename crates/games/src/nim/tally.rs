//! The games won so far.

use serde::{Deserialize, Serialize};

use super::{Game, Opponent};

/// Games won by each seat, against the computer and between two people.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub against_computer: [u32; 2],
    pub between_people: [u32; 2],
}

impl Tally {
    /// Each seat's wins against this kind of opponent.
    pub(super) fn against(self, opponent: Opponent) -> [u32; 2] {
        if opponent == Opponent::Person { self.between_people } else { self.against_computer }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let sum = |one: [u32; 2], other: [u32; 2]| [0, 1].map(|seat| one[seat].saturating_add(other[seat]));
        Self {
            against_computer: sum(self.against_computer, other.against_computer),
            between_people: sum(self.between_people, other.between_people),
        }
    }

    /// The tally with `game` counted, if it has been won.
    pub(super) fn with(mut self, game: &Game) -> Self {
        let is_between_people = game.options().opponent == Opponent::Person;
        let wins = if is_between_people { &mut self.between_people } else { &mut self.against_computer };
        if let Some(winner) = game.winner() {
            wins[winner as usize] = wins[winner as usize].saturating_add(1);
        }
        self
    }
}

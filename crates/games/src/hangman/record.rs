//! A finished round. Matches and lifetime records are all derived from these.

use std::fmt;

use itertools::Itertools;
use rand::RngCore;
use serde::{Deserialize, Serialize};

use super::{Players, Round, Side};
use crate::Dice;

/// The last millisecond of the year 9999.
const LATEST_TIME: u64 = 253_402_300_799_999;

/// Names a round or a match, wherever it is copied to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    pub fn random(dice: &mut Dice) -> Self {
        Self(format!("{:016x}", dice.next_u64()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_valid = (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_valid.then_some(Self(text)).ok_or("an id is 1 to 32 letters and digits")
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: Id,
    #[serde(rename = "match")]
    pub match_id: Id,
    /// Its place in the match, from 1.
    pub number: u32,
    /// When it ended, in milliseconds since 1970.
    pub time: u64,
    pub players: Players,
    pub setter: usize,
    pub guesser: usize,
    pub round: Round,
}

impl Record {
    /// The winner's seat.
    pub fn winner(&self) -> usize {
        if self.round.winner() == Some(Side::Guesser) { self.guesser } else { self.setter }
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.round.winner().is_some()
            && self.setter != self.guesser
            && self.setter.max(self.guesser) < self.players.count()
            && self.number > 0
            && self.time <= LATEST_TIME
    }
}

/// Each seat's points over the rounds of one match.
pub fn totals<'a>(players: &Players, rounds: impl IntoIterator<Item = &'a Record>) -> Vec<usize> {
    let mut totals = vec![0; players.count()];
    for record in rounds {
        if let Some(total) = totals.get_mut(record.winner()) {
            *total += record.round.points();
        }
    }
    totals
}

/// The seats with the highest total: the winner, or those who draw.
pub fn leaders(totals: &[usize]) -> Vec<usize> {
    (0..totals.len()).max_set_by_key(|&seat| totals[seat])
}

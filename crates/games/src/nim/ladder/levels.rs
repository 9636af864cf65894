//! The twelve levels. Each can be won, and brings one new idea.

use crate::nim::{Game, Opponent, Options, Rules, Seat};

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    pub title: &'static str,
    pub idea: &'static str,
    piles: &'static [u32],
    options: Options,
}

impl Level {
    pub fn game(&self) -> Game {
        Game::unchecked(self.options, self.piles.into())
    }
}

const CASUAL: Options =
    Options { rules: Rules { limit: Some(2), last_wins: false }, opponent: Opponent::Casual, first: Seat::You };
const PERFECT: Options = Options { opponent: Opponent::Perfect, ..CASUAL };
const LAST_WINS: Options = Options { rules: Rules { limit: Some(2), last_wins: true }, ..PERFECT };
const UP_TO_THREE: Options = Options { rules: Rules { limit: Some(3), last_wins: true }, ..PERFECT };
const ANY_NUMBER: Options = Options { rules: Rules { limit: None, last_wins: true }, ..PERFECT };

pub const LEVELS: [Level; 12] = [
    Level { title: "The last stone", idea: "Leave just one stone for the computer.", piles: &[3], options: CASUAL },
    Level { title: "Five stones", idea: "Leave four stones, and you can always win.", piles: &[5], options: CASUAL },
    Level { title: "A dozen", idea: "1, 4 and 7 are all traps. What is the next one?", piles: &[12], options: CASUAL },
    Level {
        title: "No mistakes",
        idea: "Perfect never gets it wrong. Leave it a trap every time.",
        piles: &[17],
        options: PERFECT,
    },
    Level {
        title: "The last stone wins",
        idea: "Now you want the last stone. The first trap is 3.",
        piles: &[14],
        options: LAST_WINS,
    },
    Level {
        title: "Up to three",
        idea: "You may take three, so the traps are four apart.",
        piles: &[19],
        options: UP_TO_THREE,
    },
    Level {
        title: "Going second",
        idea: "The computer starts in a trap. Keep it there.",
        piles: &[20],
        options: Options { first: Seat::Rival, ..UP_TO_THREE },
    },
    Level {
        title: "Two piles",
        idea: "Make the piles match, then copy every move.",
        piles: &[4, 7],
        options: ANY_NUMBER,
    },
    Level {
        title: "Three piles",
        idea: "Two piles that match are safe to leave.",
        piles: &[4, 6, 4],
        options: ANY_NUMBER,
    },
    Level {
        title: "Odd ones out",
        idea: "Piles of 1, 2 and 3 are a trap too.",
        piles: &[1, 6, 3],
        options: ANY_NUMBER,
    },
    Level {
        title: "The classic",
        idea: "Think of 7 as 4 + 2 + 1. Leave every 4, 2 and 1 in a pair.",
        piles: &[3, 5, 7],
        options: ANY_NUMBER,
    },
    Level {
        title: "The twist",
        idea: "Keep making pairs, but end with an odd number of single stones.",
        piles: &[2, 4, 5, 7],
        options: Options { rules: Rules { limit: None, last_wins: false }, ..PERFECT },
    },
];

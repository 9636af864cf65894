//! The twelve levels, and the puzzles that are drawn from a date or a seed. Routes and links to them are kept, so none
//! may change.

use rand::SeedableRng;

use super::{Puzzle, Rider, best_route, look_route};
use crate::{Dice, roll};

/// What a drawn puzzle is like.
struct Plan {
    top: u8,
    riders: usize,
    /// It is drawn again until LOOK wastes this many floors on it.
    least_to_gain: usize,
}

const DAILY: Plan = Plan { top: 8, riders: 6, least_to_gain: 3 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Small,
    Medium,
    Large,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    pub tip: &'static str,
    top: u8,
    start: u8,
    seats: Option<usize>,
    /// From where, and to where.
    riders: &'static [(u8, u8)],
}

impl Level {
    pub fn puzzle(&self) -> Puzzle {
        let riders = self.riders.iter().map(|&(from, to)| Rider { from, to }).collect();
        Puzzle { top: self.top, start: self.start, seats: self.seats, riders }
    }
}

pub const LEVELS: [Level; 12] = [
    Level {
        tip: "Tap a floor to stop there. Take each person to the floor on their shirt.",
        top: 4,
        start: 1,
        seats: None,
        riders: &[(2, 4), (3, 1)],
    },
    Level { tip: "Up first, or down first?", top: 5, start: 2, seats: None, riders: &[(1, 4), (5, 3)] },
    Level {
        tip: "Find the person with the longest way to go.",
        top: 5,
        start: 2,
        seats: None,
        riders: &[(1, 5), (5, 3), (5, 4)],
    },
    Level {
        tip: "A stop on your way costs nothing.",
        top: 6,
        start: 2,
        seats: None,
        riders: &[(1, 6), (4, 2), (6, 1)],
    },
    Level {
        tip: "A short trip now can save a long one later.",
        top: 6,
        start: 3,
        seats: None,
        riders: &[(1, 2), (2, 6), (4, 2), (5, 6)],
    },
    Level {
        tip: "Think about where you want to finish.",
        top: 7,
        start: 2,
        seats: None,
        riders: &[(1, 4), (3, 5), (5, 4), (6, 4), (6, 7)],
    },
    Level {
        tip: "Now the car is small. It holds one person.",
        top: 5,
        start: 3,
        seats: Some(1),
        riders: &[(1, 2), (2, 3), (4, 5)],
    },
    Level {
        tip: "The car holds two. Choose who gets in first.",
        top: 6,
        start: 5,
        seats: Some(2),
        riders: &[(1, 5), (2, 4), (3, 5), (6, 5)],
    },
    Level {
        tip: "It can pay to leave someone for later.",
        top: 7,
        start: 7,
        seats: Some(2),
        riders: &[(1, 4), (2, 5), (3, 7), (4, 6), (5, 6)],
    },
    Level {
        tip: "The car holds three. Who is going your way?",
        top: 8,
        start: 2,
        seats: Some(3),
        riders: &[(3, 1), (3, 7), (4, 1), (5, 8), (6, 4), (6, 5)],
    },
    Level {
        tip: "The first in line gets in first.",
        top: 8,
        start: 2,
        seats: Some(3),
        riders: &[(3, 1), (3, 6), (4, 8), (5, 1), (5, 8), (6, 1), (6, 7), (8, 2)],
    },
    Level {
        tip: "Seven people, and room for two. Good luck!",
        top: 8,
        start: 2,
        seats: Some(2),
        riders: &[(1, 3), (4, 2), (4, 8), (6, 1), (6, 3), (7, 2), (7, 3)],
    },
];

/// The puzzle for a calendar date, given as days since 1970-01-01. LOOK can always be beaten on it.
pub fn daily(day: i32) -> Puzzle {
    worth_playing(&DAILY, day as u64)
}

/// "Another puzzle". LOOK can always be beaten on it.
pub fn dealt(size: Size, seed: u32) -> Puzzle {
    let plan = match size {
        Size::Small => Plan { top: 5, riders: 3, least_to_gain: 2 },
        Size::Medium => Plan { top: 7, riders: 5, least_to_gain: 3 },
        Size::Large => Plan { top: 8, riders: 7, least_to_gain: 4 },
    };
    worth_playing(&plan, seed.into())
}

fn worth_playing(plan: &Plan, seed: u64) -> Puzzle {
    let mut dice = Dice::seed_from_u64(seed);
    loop {
        let puzzle = drawn(plan, &mut dice);
        if puzzle.length_of(&look_route(&puzzle)) >= puzzle.length_of(&best_route(&puzzle)) + plan.least_to_gain {
            return puzzle;
        }
    }
}

/// No two riders are alike, and no floor has more than two.
fn drawn(plan: &Plan, dice: &mut Dice) -> Puzzle {
    let seats = Some(2 + roll(dice, 2));
    let mut floor = || 1 + roll(dice, plan.top.into()) as u8;
    let start = floor();
    let mut riders = Vec::<Rider>::new();
    while riders.len() < plan.riders {
        let rider = Rider { from: floor(), to: floor() };
        let is_crowded = riders.iter().filter(|other| other.from == rider.from).count() == 2;
        if rider.from != start && rider.from != rider.to && !is_crowded && !riders.contains(&rider) {
            riders.push(rider);
        }
    }
    Puzzle { top: plan.top, start, seats, riders }
}

//! The part of the shaft that a step's picture shows.

use std::ops::RangeInclusive;

use games::elevator::Direction;

use crate::trace::Picture;

const FLOORS_SHOWN: u32 = 5;

pub const BUILDING: RangeInclusive<u32> = 1..=100;

/// The five floors around the car, from the top down. The car's floor is marked, and each called floor has a dot.
pub fn picture(building: &RangeInclusive<u32>, car: u32, calls: &[u32]) -> Picture {
    let lowest = car - (car - building.start()) % FLOORS_SHOWN;
    let floors = || (lowest..lowest + FLOORS_SHOWN).rev().filter(|floor| building.contains(floor));
    let cells = floors().map(|floor| format!("{floor}{}", if calls.contains(&floor) { " •" } else { "" })).collect();
    Picture { caption: "Car", columns: 1, cells, marked: floors().position(|floor| floor == car).into_iter().collect() }
}

pub fn way(direction: Direction) -> &'static str {
    if direction == Direction::Up { "up" } else { "down" }
}

//! The part of the shaft that a step's picture shows.

use std::ops::RangeInclusive;

use crate::trace::Picture;

const FLOORS_SHOWN: u32 = 5;

pub(super) const BUILDING: RangeInclusive<u32> = 1..=100;

/// Some of `all` the floors, from the top down. The car's is marked, and each that is called has a dot.
pub(super) fn picture(all: &RangeInclusive<u32>, car: u32, calls: &[u32]) -> Picture {
    let lowest = car - (car - all.start()) % FLOORS_SHOWN;
    let floors = || (lowest..lowest + FLOORS_SHOWN).rev().filter(|floor| all.contains(floor));
    let cells = floors().map(|floor| format!("{floor}{}", if calls.contains(&floor) { " •" } else { "" })).collect();
    Picture { caption: "Car", columns: 1, cells, marked: floors().position(|floor| floor == car).into_iter().collect() }
}

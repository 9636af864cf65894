//! The part of the shaft that a step's picture shows.

use crate::{rules::elevator::Floor, teach::trace::Picture};

const FLOORS_SHOWN: u8 = 5;

/// Some floors from the top down. The car's is marked, and each that is called has a dot.
pub(super) fn picture(car: Floor, calls: &[Floor]) -> Picture {
    let lowest = (car.number() - 1) / FLOORS_SHOWN * FLOORS_SHOWN + 1;
    let floors = || (lowest..lowest + FLOORS_SHOWN).rev().filter_map(Floor::new);
    let cells = floors().map(|floor| format!("{floor}{}", if calls.contains(&floor) { " •" } else { "" })).collect();
    Picture { caption: "Car", columns: 1, cells, marked: floors().position(|floor| floor == car).into_iter().collect() }
}

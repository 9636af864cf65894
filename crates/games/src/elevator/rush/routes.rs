//! The two routes that a player is measured against.

use std::collections::HashMap;

use super::{Puzzle, Trip};

/// LOOK's stops: the nearest call ahead, or with none ahead, the nearest behind. It looks upward first.
pub fn look_route(puzzle: &Puzzle) -> Vec<u8> {
    let mut trip = Trip::after(puzzle, &[]);
    let mut stops = Vec::new();
    let mut is_heading_up = true;
    loop {
        let calls = trip.calls(puzzle);
        let floor = trip.floor();
        let above = calls.iter().filter(|&&call| call > floor).min();
        let below = calls.iter().filter(|&&call| call < floor).max();
        let Some(&stop) = (if is_heading_up { above.or(below) } else { below.or(above) }) else { return stops };
        is_heading_up = stop > floor;
        trip = trip.stopping_at(stop, puzzle);
        stops.push(stop);
    }
}

/// The stops of a shortest route, by exact search.
///
/// A stop that lets nobody in or out never shortens a route, so only calls are tried. Each of those moves a rider on,
/// so the search has no loops, and with n riders it meets at most 3ⁿ trips on each floor.
pub fn best_route(puzzle: &Puzzle) -> Vec<u8> {
    let mut trip = Trip::after(puzzle, &[]);
    let mut stops = Vec::new();
    let mut known = HashMap::new();
    while let Some((_, stop)) = best_next(&trip, puzzle, &mut known) {
        trip = trip.stopping_at(stop, puzzle);
        stops.push(stop);
    }
    stops
}

/// The fewest floors that are still to go, and the stop to make next. A trip that is done has none.
type Next = Option<(usize, u8)>;

fn best_next(trip: &Trip, puzzle: &Puzzle, known: &mut HashMap<Trip, Next>) -> Next {
    if let Some(&next) = known.get(trip) {
        return next;
    }
    let by_way_of = |stop: u8| {
        let rest = best_next(&trip.clone().stopping_at(stop, puzzle), puzzle, known).map_or(0, |(floors, _)| floors);
        (usize::from(trip.floor().abs_diff(stop)) + rest, stop)
    };
    let next = trip.calls(puzzle).into_iter().map(by_way_of).min();
    known.insert(trip.clone(), next);
    next
}

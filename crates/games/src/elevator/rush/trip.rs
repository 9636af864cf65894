//! A puzzle, and the car's way through it.

/// Floors count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rider {
    pub from: u8,
    pub to: u8,
}

/// Nobody waits where the car starts, or wants the floor that they are on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub top: u8,
    pub start: u8,
    /// How many the car holds, if it cannot hold everyone.
    pub seats: Option<usize>,
    /// On each floor, they get in in this order.
    pub riders: Vec<Rider>,
}

impl Puzzle {
    /// The floors that the car travels to make these stops.
    pub fn length_of(&self, stops: &[u8]) -> usize {
        let origins = [&self.start].into_iter().chain(stops);
        origins.zip(stops).map(|(from, &to)| usize::from(from.abs_diff(to))).sum()
    }
}

/// Where a rider is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    Waiting,
    Aboard,
    Delivered,
}

/// Where the car and each of a puzzle's riders are.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Trip {
    floor: u8,
    places: Vec<Place>,
}

impl Trip {
    /// ```
    /// use games::elevator::rush::{Puzzle, Rider, Trip};
    /// let puzzle = Puzzle { top: 3, start: 1, seats: None, riders: vec![Rider { from: 3, to: 2 }] };
    /// assert!(!Trip::after(&puzzle, &[2, 3]).is_done());
    /// assert!(Trip::after(&puzzle, &[3, 2]).is_done());
    /// ```
    pub fn after(puzzle: &Puzzle, stops: &[u8]) -> Self {
        let start = Self { floor: puzzle.start, places: vec![Place::Waiting; puzzle.riders.len()] };
        stops.iter().fold(start, |trip, &floor| trip.stopping_at(floor, puzzle))
    }

    pub fn floor(&self) -> u8 {
        self.floor
    }

    pub fn count(&self, place: Place) -> usize {
        self.places.iter().filter(|&&other| other == place).count()
    }

    /// The riders who are in this place.
    pub fn riders<'a>(&'a self, place: Place, puzzle: &'a Puzzle) -> impl Iterator<Item = Rider> + 'a {
        puzzle.riders.iter().zip(&self.places).filter(move |(_, other)| **other == place).map(|(&rider, _)| rider)
    }

    pub fn is_done(&self) -> bool {
        self.count(Place::Delivered) == self.places.len()
    }

    fn has_room(&self, puzzle: &Puzzle) -> bool {
        puzzle.seats.is_none_or(|seats| self.count(Place::Aboard) < seats)
    }

    /// Those who want this floor get out, and then those who wait there get in while there is room.
    pub fn stopping_at(mut self, floor: u8, puzzle: &Puzzle) -> Self {
        self.floor = floor;
        for (rider, place) in puzzle.riders.iter().zip(&mut self.places) {
            if (rider.to, *place) == (floor, Place::Aboard) {
                *place = Place::Delivered;
            }
        }
        for (index, rider) in puzzle.riders.iter().enumerate() {
            if (rider.from, self.places[index]) == (floor, Place::Waiting) && self.has_room(puzzle) {
                self.places[index] = Place::Aboard;
            }
        }
        self
    }

    /// The floors at which a stop would let someone in or out.
    pub fn calls(&self, puzzle: &Puzzle) -> Vec<u8> {
        let call = |(rider, place): (&Rider, &Place)| match place {
            Place::Waiting => self.has_room(puzzle).then_some(rider.from),
            Place::Aboard => Some(rider.to),
            Place::Delivered => None,
        };
        puzzle.riders.iter().zip(&self.places).filter_map(call).collect()
    }
}

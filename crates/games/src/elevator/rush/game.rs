//! A player's tries at one puzzle.

use serde::{Deserialize, Serialize};

use super::{Puzzle, Trip, best_route, look_route};
use crate::Stars;

/// What is kept of the tries at a puzzle.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The current route.
    stops: Vec<u8>,
    /// The fewest floors in which everyone has been delivered, and the stars that this earned.
    record: Option<(usize, Stars)>,
}

impl Attempt {
    pub fn stops(&self) -> &[u8] {
        &self.stops
    }

    pub fn record(&self) -> Option<(usize, Stars)> {
        self.record
    }

    /// The better record from two devices, and the other's route if none is under way here.
    pub fn merged(self, other: Self) -> Self {
        let record = [self.record, other.record].into_iter().flatten().min_by_key(|&(floors, _)| floors);
        Self { record, stops: if self.stops.is_empty() { other.stops } else { self.stops } }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Stop(u8),
    Undo,
    Restart,
    /// Takes up an attempt as it was left, as far as its stops can be made.
    Resume(Attempt),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RushGame {
    puzzle: Puzzle,
    look: usize,
    best: Vec<u8>,
    attempt: Attempt,
}

impl RushGame {
    pub fn new(puzzle: Puzzle) -> Self {
        let look = puzzle.length_of(&look_route(&puzzle));
        let best = best_route(&puzzle);
        Self { puzzle, look, best, attempt: Attempt::default() }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Stop(floor) => self.stop(floor),
            Action::Undo => _ = self.attempt.stops.pop(),
            Action::Restart => self.attempt.stops.clear(),
            Action::Resume(Attempt { stops, record }) => {
                self.attempt = Attempt { stops: Vec::new(), record };
                for floor in stops {
                    self.stop(floor);
                }
            }
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn trip(&self) -> Trip {
        Trip::after(&self.puzzle, &self.attempt.stops)
    }

    /// The floors travelled so far.
    pub fn floors(&self) -> usize {
        self.puzzle.length_of(&self.attempt.stops)
    }

    pub fn look_floors(&self) -> usize {
        self.look
    }

    pub fn best_floors(&self) -> usize {
        self.puzzle.length_of(&self.best)
    }

    pub fn best_route(&self) -> &[u8] {
        &self.best
    }

    /// One for delivering everyone, two for beating LOOK, and three for the best possible.
    pub fn stars(&self) -> Option<Stars> {
        self.trip().is_done().then(|| match self.floors() {
            floors if floors == self.best_floors() => Stars::Three,
            floors if floors < self.look => Stars::Two,
            _ => Stars::One,
        })
    }

    /// Only a stop that lets someone in or out is made, so a slip of the finger costs nothing.
    pub fn can_stop_at(&self, floor: u8) -> bool {
        self.trip().calls(&self.puzzle).contains(&floor)
    }

    fn stop(&mut self, floor: u8) {
        if !self.can_stop_at(floor) {
            return;
        }
        self.attempt.stops.push(floor);
        if let Some(stars) = self.stars()
            && self.attempt.record.is_none_or(|(fewest, _)| self.floors() < fewest)
        {
            self.attempt.record = Some((self.floors(), stars));
        }
    }
}

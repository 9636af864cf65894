//! The car: a state machine that serves its calls by the LOOK algorithm, one tick at a time.

use super::{Direction, Floor, InvalidFloor};

/// The doors are part of the state, so they cannot be open while the car moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    DoorsOpen,
    /// Shut, and about to start a leg.
    DoorsClosed,
    Moving,
}

/// Why a selection or a command is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Invalid selection.")]
    UnknownCommand,
    #[error(transparent)]
    InvalidFloor(#[from] InvalidFloor),
    #[error("You are already on floor {0}.")]
    AlreadyThere(Floor),
    #[error("The fire alarm is on: no floor can be selected until the car reaches floor 1.")]
    Alarm,
}

/// One floor of travel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Movement {
    pub direction: Direction,
    pub reached: Floor,
    pub starts_leg: bool,
    /// Whether the floor was called, so that the car stops and opens.
    pub stops: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Elevator {
    floor: Floor,
    state: State,
    heading: Direction,
    calls: Vec<Floor>,
    is_alarmed: bool,
}

impl Default for Elevator {
    fn default() -> Self {
        Self::at(Floor::GROUND)
    }
}

impl Elevator {
    /// A car at rest, which will look upward first.
    pub fn at(floor: Floor) -> Self {
        Self { floor, state: State::DoorsOpen, heading: Direction::Up, calls: Vec::new(), is_alarmed: false }
    }

    pub fn floor(&self) -> Floor {
        self.floor
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// The floors still to be served, in the order in which they were selected.
    pub fn calls(&self) -> &[Floor] {
        &self.calls
    }

    pub fn is_alarmed(&self) -> bool {
        self.is_alarmed
    }

    /// Whether a tick would do nothing.
    pub fn is_idle(&self) -> bool {
        self.calls.is_empty()
    }

    /// Calls the car to a floor. The floor that a moving car is passing is served on the way back.
    ///
    /// ```
    /// use games::elevator::{Elevator, Floor};
    /// let mut car = Elevator::default();
    /// car.select_floor(Floor::TOP).unwrap();
    /// while !car.is_idle() {
    ///     car.tick();
    /// }
    /// assert_eq!(car.floor(), Floor::TOP);
    /// ```
    pub fn select_floor(&mut self, floor: Floor) -> Result<(), Refusal> {
        if self.is_alarmed {
            return Err(Refusal::Alarm);
        }
        if floor == self.floor && self.state != State::Moving {
            return Err(Refusal::AlreadyThere(floor));
        }
        if !self.calls.contains(&floor) {
            self.calls.push(floor);
        }
        Ok(())
    }

    /// Cancels every call, cuts short any leg, and sends the car to floor 1.
    pub fn fire_alarm(&mut self) {
        self.is_alarmed = self.floor != Floor::GROUND;
        self.calls = if self.is_alarmed { vec![Floor::GROUND] } else { Vec::new() };
        self.state = if self.is_alarmed { State::DoorsClosed } else { State::DoorsOpen };
    }

    /// The next stop, and the way to it: the nearest call ahead, or with none ahead, the nearest behind.
    pub fn next_stop(&self) -> Option<(Floor, Direction)> {
        let above = self.calls.iter().filter(|&&call| call > self.floor).min().map(|&call| (call, Direction::Up));
        let below = self.calls.iter().filter(|&&call| call < self.floor).max().map(|&call| (call, Direction::Down));
        if self.heading == Direction::Up { above.or(below) } else { below.or(above) }
    }

    /// Closes the doors, or travels one floor.
    pub fn tick(&mut self) -> Option<Movement> {
        let (stop, direction) = self.next_stop()?;
        if self.state == State::DoorsOpen {
            self.state = State::DoorsClosed;
            return None;
        }
        let starts_leg = self.state == State::DoorsClosed;
        self.floor = self.floor.next(direction);
        self.heading = direction;
        self.state = State::Moving;
        let stops = self.floor == stop;
        if stops {
            self.calls.retain(|&call| call != stop);
            self.state = State::DoorsOpen;
            self.is_alarmed = false;
        }
        Some(Movement { direction, reached: self.floor, starts_leg, stops })
    }
}

//! The elevator: a car advanced by ticks, its console, a comparison of schedules, and a puzzle.

mod car;
pub mod comparison;
mod console;
mod controller;
mod floor;
mod ride;
pub mod rush;

pub use car::{Elevator, Movement, Refusal, State};
pub use console::{Action, Console};
pub use controller::{Command, Controller, Mode, Reply};
pub use floor::{Direction, Floor, InvalidFloor};
pub use ride::Ride;

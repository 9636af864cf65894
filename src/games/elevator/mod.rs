//! The elevator: a car advanced by ticks, its console, a comparison of schedules, and a puzzle.

mod car;
pub mod comparison;
mod console;
pub mod exercise;
pub mod explain;
mod floor;
pub mod look;
mod ride;
pub mod rush;
pub mod schedule;
mod session;
mod shaft;

pub use car::{Elevator, Movement, Refusal, State};
pub use console::{Action, Console};
pub use floor::{Direction, Floor, InvalidFloor};
pub use ride::Ride;
pub use session::{Command, Mode, Reply, Session};

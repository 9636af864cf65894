//! The elevator: a car advanced by ticks, its console, a comparison of schedules, and a puzzle.

pub mod calls;
mod car;
pub mod comparison;
mod console;
mod floor;
mod ride;
pub mod rush;
mod session;

pub use car::{Elevator, Movement, Refusal, State};
pub use console::{Action, Console};
pub use floor::{Direction, Floor, InvalidFloor};
pub use ride::Ride;
pub use session::{Command, Mode, Reply, Session};

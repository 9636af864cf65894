//! The elevator: a car advanced by ticks, its console, and a comparison of schedules.

mod car;
mod console;
pub mod explain;
mod floor;
pub mod schedule;

pub use car::{Direction, Elevator, Movement, Refusal, State};
pub use console::{Action, Console, Mode, Reply};
pub use floor::{Floor, InvalidFloor};

//! Rush hour: people wait on floors, and the player chooses the stops that deliver them all in the fewest floors.

mod game;
mod levels;
mod routes;
mod trip;

pub use game::{Action, Attempt, RushGame};
pub use levels::{LEVELS, Level, Size, daily, dealt};
pub use routes::{best_route, look_route};
pub use trip::{Place, Puzzle, Rider, Trip};

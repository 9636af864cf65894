//! Rush hour: people wait on floors, and the player chooses the stops that deliver them all in the fewest floors.

mod levels;
mod routes;
mod session;
mod trip;

pub use levels::{LEVELS, Level, Size, daily, dealt};
pub use routes::{best_route, look_route};
pub use session::{Action, Attempt, Session};
pub use trip::{Place, Puzzle, Rider, Trip};

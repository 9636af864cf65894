//! Three ways to order the same calls.

use super::{Elevator, Floor};
use crate::games::{
    Dice,
    number::{grouped, list_items, two_decimals},
    roll,
    text::quoted,
};

pub const MAX_CALLS: usize = 1000;

/// Why some text is not a list of calls.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CallsError {
    #[error("Type at least one call, such as 82, 17, 43.")]
    Empty,
    #[error("Call {position}, {}, is not a floor from 1 to 100.", quoted(text))]
    NotAFloor { position: usize, text: String },
    #[error("There are more than the limit of {} calls.", grouped(MAX_CALLS))]
    TooMany,
}

/// Reads floors with commas or spaces between them.
///
/// # Errors
/// When there are none or too many, or one is not a floor.
pub fn read_calls(text: &str) -> Result<Vec<Floor>, CallsError> {
    let read = |(position, text): (usize, &str)| match text.parse() {
        _ if position > MAX_CALLS => Err(CallsError::TooMany),
        Ok(floor) => Ok(floor),
        Err(_) => Err(CallsError::NotAFloor { position, text: text.into() }),
    };
    let calls: Vec<Floor> = (1..).zip(list_items(text)).map(read).collect::<Result<_, _>>()?;
    if calls.is_empty() { Err(CallsError::Empty) } else { Ok(calls) }
}

/// Floors as [`read_calls`] takes them.
pub fn write_calls(calls: &[Floor]) -> String {
    calls.iter().map(Floor::to_string).collect::<Vec<String>>().join(", ")
}

pub fn random_calls(count: usize, dice: &mut Dice) -> Vec<Floor> {
    (0..count).filter_map(|_| Floor::all().nth(roll(dice, Floor::TOP.number().into()))).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// Serves the calls strictly in order, even when it passes a later one.
    FirstCome,
    /// A tie goes to the lower floor.
    NearestFirst,
    /// Upward first.
    Look,
}

/// The result of one policy. A wait is the floors travelled before a call is served.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Schedule {
    /// Each call's floor and wait, in the order served.
    pub served: Vec<(Floor, u32)>,
}

impl Policy {
    pub const ALL: [Self; 3] = [Self::FirstCome, Self::NearestFirst, Self::Look];

    pub fn name(self) -> &'static str {
        match self {
            Self::FirstCome => "First come",
            Self::NearestFirst => "Nearest first",
            Self::Look => "LOOK",
        }
    }

    pub fn schedule(self, start: Floor, calls: &[Floor]) -> Schedule {
        let order = match self {
            Self::FirstCome => calls.to_vec(),
            Self::NearestFirst => with_repeats(&nearest_first(start, calls), calls),
            Self::Look => with_repeats(&look(start, calls), calls),
        };
        let served = order.into_iter().scan((start, 0), |(at, travelled), floor| {
            (*at, *travelled) = (floor, *travelled + at.distance(floor));
            Some((floor, *travelled))
        });
        Schedule { served: served.collect() }
    }
}

fn nearest_first(start: Floor, calls: &[Floor]) -> Vec<Floor> {
    let mut waiting: Vec<Floor> = Floor::all().filter(|floor| calls.contains(floor)).collect();
    let (mut stops, mut at) = (Vec::new(), start);
    while let Some(nearest) = (0..waiting.len()).min_by_key(|&index| at.distance(waiting[index])) {
        at = waiting.remove(nearest);
        stops.push(at);
    }
    stops
}

/// The stops that the real car makes.
fn look(start: Floor, calls: &[Floor]) -> Vec<Floor> {
    let mut car = Elevator::at(start);
    // The car refuses only the floor that it stands at, which is served without moving.
    let mut stops: Vec<Floor> = calls.iter().copied().filter(|&call| car.select_floor(call).is_err()).collect();
    stops.dedup();
    while !car.is_idle() {
        stops.extend(car.tick().filter(|movement| movement.stops).map(|movement| movement.reached));
    }
    stops
}

/// One stop serves every call for its floor.
fn with_repeats(stops: &[Floor], calls: &[Floor]) -> Vec<Floor> {
    stops.iter().flat_map(|stop| calls.iter().filter(move |&call| call == stop)).copied().collect()
}

impl Schedule {
    pub fn stops(&self) -> Vec<Floor> {
        let mut stops: Vec<Floor> = self.served.iter().map(|&(floor, _)| floor).collect();
        stops.dedup();
        stops
    }

    /// The floors travelled, which is also the longest wait, as the last call waits for the whole journey.
    pub fn travelled(&self) -> u32 {
        self.served.last().map_or(0, |&(_, wait)| wait)
    }

    /// To two decimals.
    pub fn mean_wait(&self) -> Option<String> {
        two_decimals(self.served.iter().map(|&(_, wait)| i64::from(wait)).sum(), self.served.len() as u64)
    }
}

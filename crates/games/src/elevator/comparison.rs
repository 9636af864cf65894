//! The textbook's six ways to order the same calls, over any range of positions.

use itertools::Itertools;
use text::{
    grouped,
    number::{self, NumberError, list_items_up_to, two_decimals},
};

use super::Direction;
use crate::{Dice, roll};

const MAX_CALLS: usize = 1000;
/// The highest that the top can be.
pub const MAX_TOP: u32 = 9999;

/// Why what was typed is not a problem.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ProblemError {
    #[error("Top floor: {0}")]
    Top(NumberError),
    #[error("Start floor: {0}")]
    Start(NumberError),
    #[error("Type at least one call, such as 82, 17, 43.")]
    NoCalls,
    #[error("Call {position}: {error}{}", advice(error))]
    Call { position: usize, error: NumberError },
    #[error("There are more than the limit of {} calls.", grouped(MAX_CALLS))]
    TooMany,
}

fn advice(error: &NumberError) -> &'static str {
    if matches!(error, NumberError::TooLarge(..)) { " That is the top floor, which you can change." } else { "" }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Serves the calls strictly in order, even when it passes a later one.
    FirstCome,
    /// A tie goes to the lower position.
    NearestFirst,
    /// Turns at the last call ahead.
    Look,
    /// Turns at the end of the range.
    Scan,
    /// Goes to the end, sweeps back to the other end, and serves the rest in the same direction.
    CircularScan,
    /// From the last call ahead, sweeps back to the farthest, and serves the rest in the same direction.
    CircularLook,
}

impl Method {
    pub const ALL: [Self; 6] =
        [Self::FirstCome, Self::NearestFirst, Self::Look, Self::Scan, Self::CircularScan, Self::CircularLook];

    pub fn name(self) -> &'static str {
        match self {
            Self::FirstCome => "First come",
            Self::NearestFirst => "Nearest first",
            Self::Look => "LOOK",
            Self::Scan => "SCAN",
            Self::CircularScan => "C-SCAN",
            Self::CircularLook => "C-LOOK",
        }
    }
}

/// Calls at positions from 0 to a top, and where the car starts.
///
/// ```
/// use games::elevator::{Direction, comparison::{Method, Problem}};
/// let problem = Problem::read("199", "53", Direction::Up, "98, 183, 37, 122, 14, 124, 65, 67").unwrap();
/// assert_eq!(Method::ALL.map(|method| problem.journey(method).travelled()), [640, 236, 299, 331, 382, 322]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub top: u32,
    pub start: u32,
    pub direction: Direction,
    pub calls: Vec<u32>,
}

/// A place where the car stops or turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    pub position: u32,
    /// How far the car has travelled by then.
    pub travelled: u32,
    /// False at the start, and at an end of the range where it only turns.
    pub is_call: bool,
}

/// The start, and then a visit for each call and each turn at an end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Journey {
    pub visits: Vec<Visit>,
}

pub fn read_top(text: &str) -> Result<u32, ProblemError> {
    number::read(text, 1, MAX_TOP).map_err(ProblemError::Top)
}

/// As they would be typed.
pub fn random_calls(count: usize, top: u32, dice: &mut Dice) -> String {
    (0..count).map(|_| 1 + roll(dice, top as usize)).join(", ")
}

impl Problem {
    pub fn read(top: &str, start: &str, direction: Direction, calls: &str) -> Result<Self, ProblemError> {
        let top = read_top(top)?;
        let start = number::read(start, 0, top).map_err(ProblemError::Start)?;
        let read = |(position, text): (usize, &str)| match position {
            ..=MAX_CALLS => number::read(text, 0, top).map_err(|error| ProblemError::Call { position, error }),
            _ => Err(ProblemError::TooMany),
        };
        let calls: Vec<u32> = (1..).zip(list_items_up_to(calls, top)).map(read).collect::<Result<_, _>>()?;
        if calls.is_empty() { Err(ProblemError::NoCalls) } else { Ok(Self { top, start, direction, calls }) }
    }

    /// The journey ends at the last call, so a sweep goes on to an end only while calls wait behind it.
    pub fn journey(&self, method: Method) -> Journey {
        let (ahead, mut behind) = self.ahead_and_behind();
        let ends = if self.direction == Direction::Up { [self.top, 0] } else { [0, self.top] };
        if matches!(method, Method::CircularScan | Method::CircularLook) {
            behind.reverse();
        }
        let (first, turns, last): (Vec<u32>, &[u32], Vec<u32>) = match method {
            Method::FirstCome => (self.calls.clone(), &[], Vec::new()),
            Method::NearestFirst => (self.nearest_first(), &[], Vec::new()),
            Method::Scan if !behind.is_empty() => (ahead, &ends[..1], behind),
            Method::CircularScan if !behind.is_empty() => (ahead, &ends, behind),
            Method::Look | Method::CircularLook | Method::Scan | Method::CircularScan => (ahead, &[], behind),
        };
        let mut visits = vec![Visit { position: self.start, travelled: 0, is_call: false }];
        for (positions, is_call) in [(&first[..], true), (turns, false), (&last, true)] {
            for &position in positions {
                let before = visits[visits.len() - 1];
                visits.push(Visit {
                    position,
                    travelled: before.travelled + before.position.abs_diff(position),
                    is_call,
                });
            }
        }
        Journey { visits }
    }

    /// Each from the nearest. A call at the start is ahead, and so is served at once.
    fn ahead_and_behind(&self) -> (Vec<u32>, Vec<u32>) {
        self.calls
            .iter()
            .copied()
            .sorted_by_key(|call| call.abs_diff(self.start))
            .partition(|&call| call == self.start || (call > self.start) == (self.direction == Direction::Up))
    }

    fn nearest_first(&self) -> Vec<u32> {
        let mut waiting = self.calls.clone();
        let mut order = Vec::new();
        let from = |order: &[u32]| order.last().copied().unwrap_or(self.start);
        while let Some(nearest) = (0..waiting.len()).min_by_key(|&at| (waiting[at].abs_diff(from(&order)), waiting[at]))
        {
            order.push(waiting.swap_remove(nearest));
        }
        order
    }
}

impl Journey {
    pub fn calls(&self) -> impl Iterator<Item = &Visit> {
        self.visits.iter().filter(|visit| visit.is_call)
    }

    pub fn travelled(&self) -> u32 {
        self.visits.last().map_or(0, |visit| visit.travelled)
    }

    /// To two decimals. A wait is how far the car travels before a call is served.
    pub fn mean_wait(&self) -> Option<String> {
        two_decimals(self.calls().map(|visit| i64::from(visit.travelled)).sum(), self.calls().count() as u64)
    }

    /// The stops in order. An end where the car only turns is in brackets.
    pub fn describe(&self) -> String {
        let is_called = |position| self.calls().any(|visit| visit.position == position);
        let mut positions: Vec<(u32, bool)> =
            self.visits[1..].iter().map(|visit| (visit.position, visit.is_call || is_called(visit.position))).collect();
        positions.dedup();
        let written =
            |(position, is_stop): (u32, bool)| if is_stop { position.to_string() } else { format!("({position})") };
        positions.into_iter().map(written).join(", ")
    }
}

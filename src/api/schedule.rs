//! Three of the elevator's six schedules, over the building's floors. `elevator::comparison` supersedes them.

use crate::{
    rules::{
        Dice,
        elevator::{
            Direction, Floor,
            comparison::{Method, Problem},
        },
        roll,
    },
    text::number::two_decimals,
};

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
        self.method().name()
    }

    pub fn schedule(self, start: Floor, calls: &[Floor]) -> Schedule {
        let position = |floor: &Floor| u32::from(floor.number());
        let calls = calls.iter().map(position).collect();
        let problem = Problem { top: position(&Floor::TOP), start: position(&start), direction: Direction::Up, calls };
        let journey = problem.journey(self.method());
        Schedule {
            served: journey
                .calls()
                .filter_map(|visit| Some((Floor::new(visit.position as u8)?, visit.travelled)))
                .collect(),
        }
    }

    fn method(self) -> Method {
        match self {
            Self::FirstCome => Method::FirstCome,
            Self::NearestFirst => Method::NearestFirst,
            Self::Look => Method::Look,
        }
    }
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

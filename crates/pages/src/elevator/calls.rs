//! The calls whose schedules are compared, as they are typed.

use std::rc::Rc;

use games::{
    Dice,
    elevator::{
        Direction,
        comparison::{Problem, ProblemError, random_calls, read_top},
    },
};
use site::Route;

use crate::{
    Keyword, Link,
    input::{Input, Outcome},
    parameters::Schedules,
};

const USUAL_TOP: &str = "100";
const RANDOM_CALLS: usize = 8;

/// Whether a link asks for a comparison.
pub fn is_linked(link: &Link) -> bool {
    ["start", "calls", "top", "direction"].iter().any(|name| link.has(name))
}

#[derive(Clone, PartialEq, Eq)]
pub struct Calls {
    pub start: String,
    pub calls: Rc<String>,
    pub top: String,
    pub direction: Direction,
    /// Whether the page has made the calls.
    is_made_here: bool,
}

pub enum Change {
    Start(String),
    Top(String),
    Direction(Direction),
    Calls(String),
    Randomise,
}

impl Calls {
    pub fn problem(&self) -> Result<Problem, ProblemError> {
        Problem::read(&self.top, &self.start, self.direction, &self.calls)
    }

    /// Whether nothing has been changed in the example that the page starts with.
    pub fn is_example(&self) -> bool {
        *self == Self::from_link(&Link::default()).0
    }
}

impl Input for Calls {
    type Change = Change;

    const REPLACED: &'static str = "Your calls were replaced.";

    fn from_link(link: &Link) -> (Self, Vec<String>) {
        let (given, problems) = link.read::<Schedules>();
        let is_made_here = given.calls.is_none();
        let calls = Self {
            start: given.start.unwrap_or_else(|| if is_made_here { "50" } else { "1" }.into()),
            calls: given.calls.unwrap_or_else(|| "82, 17, 43, 95, 24, 60, 8".into()).into(),
            top: given.top.unwrap_or_else(|| USUAL_TOP.into()),
            direction: given.direction.unwrap_or_default().0,
            is_made_here,
        };
        (calls, problems)
    }

    fn link(&self) -> Link {
        let options = Schedules {
            calls: None,
            start: Some(self.start.clone()),
            top: (self.top != USUAL_TOP).then(|| self.top.clone()),
            direction: (self.direction != Direction::Up).then_some(Keyword(self.direction)),
        };
        Link::to(Route::Elevator, ("calls", self.calls.clone()), &options)
    }

    fn is_own(&self) -> bool {
        !self.is_made_here && !self.calls.is_empty()
    }

    fn change(&mut self, change: Change, dice: &mut Dice) -> Outcome {
        match change {
            Change::Start(text) => self.start = text,
            Change::Top(text) => self.top = text,
            Change::Direction(direction) => self.direction = direction,
            Change::Calls(text) => {
                self.calls = text.into();
                self.is_made_here = false;
            }
            Change::Randomise => {
                let Ok(top) = read_top(&self.top) else { return Outcome::Untouched };
                self.calls = random_calls(RANDOM_CALLS, top, dice).into();
                self.is_made_here = true;
                return Outcome::Replaced;
            }
        }
        Outcome::Edited
    }
}

//! The calls whose schedules are compared, as they are typed.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    app::{Link, Word, parameters::Schedules, site},
    browser::undo::Loss,
    rules::elevator::Direction,
};

const USUAL_TOP: &str = "100";

/// Whether a link asks for a comparison.
pub fn is_linked(link: &Link) -> bool {
    ["start", "calls", "top", "direction"].iter().any(|name| link.has(name))
}

#[derive(Clone, PartialEq, Eq)]
pub struct Typed {
    pub start: String,
    pub calls: Rc<String>,
    pub top: String,
    pub direction: Direction,
    /// What was wrong with the link, until something is changed.
    pub problem: Option<String>,
}

#[derive(Clone)]
pub struct Calls {
    pub typed: Typed,
    /// The last calls to have been replaced.
    pub loss: Option<Rc<Loss<Link>>>,
    /// Whether the calls are the user's own, and not ones that the page has made.
    is_own: bool,
}

pub enum Change {
    Start(String),
    Top(String),
    Direction(Direction),
    Calls(String),
    Random(String),
    Restore(Link),
}

impl Calls {
    pub fn from_link(link: &Link) -> Self {
        let (given, mut problems) = link.read::<Schedules>();
        let is_own = given.calls.is_some();
        let typed = Typed {
            start: given.start.unwrap_or_else(|| if is_own { "1" } else { "50" }.into()),
            calls: given.calls.unwrap_or_else(|| "82, 17, 43, 95, 24, 60, 8".into()).into(),
            top: given.top.unwrap_or_else(|| USUAL_TOP.into()),
            direction: given.direction.unwrap_or_default().0,
            problem: link.omission().map(String::from).or(problems.pop()),
        };
        Self { typed, loss: None, is_own }
    }

    pub fn link(&self) -> Link {
        let Typed { start, calls, top, direction, .. } = &self.typed;
        let options = Schedules {
            calls: None,
            start: Some(start.clone()),
            top: (top != USUAL_TOP).then(|| top.clone()),
            direction: (*direction != Direction::Up).then_some(Word(*direction)),
        };
        Link::to(site::ELEVATOR.page.route, ("calls", calls.clone()), &options)
    }

    fn put_aside(&mut self) {
        if std::mem::take(&mut self.is_own) && !self.typed.calls.is_empty() {
            self.loss = Some(Loss::new("Your calls were replaced.", self.link()).into());
        }
    }
}

impl Reducible for Calls {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        state.typed.problem = None;
        match change {
            Change::Start(text) => state.typed.start = text,
            Change::Top(text) => state.typed.top = text,
            Change::Direction(direction) => state.typed.direction = direction,
            Change::Calls(text) => {
                state.typed.calls = text.into();
                state.is_own = true;
            }
            Change::Random(text) => {
                state.put_aside();
                state.typed.calls = text.into();
            }
            Change::Restore(link) => {
                state.put_aside();
                *state = Calls { loss: state.loss.clone(), ..Calls::from_link(&link) };
            }
        }
        self
    }
}

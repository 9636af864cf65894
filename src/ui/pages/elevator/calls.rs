//! The calls whose schedules are compared, as they are typed.

use std::rc::Rc;

use yew::Reducible;

use crate::{browser::undo::Loss, site, ui::Link};

/// Whether a link asks for a comparison.
pub fn is_linked(link: &Link) -> bool {
    link.get("start").or(link.get("calls")).is_some()
}

#[derive(Clone, PartialEq, Eq)]
pub struct Typed {
    pub start: String,
    pub calls: Rc<String>,
    /// What to say while an example stands in for calls that were too long for their link.
    pub omission: Option<&'static str>,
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
    Calls(String),
    Random(String),
    Restore(Link),
}

impl Calls {
    pub fn from_link(link: &Link) -> Self {
        let calls = link.get("calls");
        let typed = Typed {
            start: link.get("start").unwrap_or(if calls.is_some() { "1" } else { "50" }).into(),
            calls: Rc::new(calls.unwrap_or("82, 17, 43, 95, 24, 60, 8").into()),
            omission: link.omission(),
        };
        Self { typed, loss: None, is_own: calls.is_some() }
    }

    pub fn link(&self) -> Link {
        Link::to(site::ELEVATOR.page.route, ("calls", self.typed.calls.clone()), &[("start", &self.typed.start)])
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
        state.typed.omission = None;
        match change {
            Change::Start(text) => state.typed.start = text,
            Change::Calls(text) => (state.typed.calls, state.is_own) = (text.into(), true),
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

//! The rush page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::rules::elevator::rush::{Action, Attempt, Puzzle, Session};

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    /// The floor that was last pressed, if a stop there would have helped nobody.
    pub refused: Option<u8>,
    /// How many times this tab has played.
    pub edits: usize,
}

impl State {
    pub fn new(puzzle: Puzzle, kept: Option<Attempt>) -> Self {
        let mut session = Session::new(puzzle);
        session.act(Action::Resume(kept.unwrap_or_default()));
        Self { session: session.into(), refused: None, edits: 0 }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        // The second half of a double tap should not take away the news of the first.
        if matches!(action, Action::Stop(floor) if self.session.attempt().stops().last() == Some(&floor)) {
            return self;
        }
        let state = Rc::make_mut(&mut self);
        state.refused = match action {
            Action::Stop(floor) if !state.session.can_stop_at(floor) => Some(floor),
            _ => None,
        };
        state.edits += usize::from(!matches!(action, Action::Resume(_)));
        Rc::make_mut(&mut state.session).act(action);
        self
    }
}

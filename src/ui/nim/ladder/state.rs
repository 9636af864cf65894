//! The ladder page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::rules::{
    Dice,
    nim::ladder::{Action, Attempt, Level, Session},
};

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    pub shows_hint: bool,
    /// How many times this tab has played.
    pub edits: usize,
    dice: Dice,
}

impl State {
    pub fn new(level: &'static Level, kept: Option<Attempt>, mut dice: Dice) -> Self {
        let mut session = Session::new(level, &mut dice);
        kept.into_iter().for_each(|attempt| session.act(Action::Resume(attempt), &mut dice));
        Self { session: session.into(), shows_hint: false, edits: 0, dice }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        state.shows_hint = action == Action::Hint;
        state.edits += usize::from(!matches!(action, Action::Resume(_)));
        Rc::make_mut(&mut state.session).act(action, &mut state.dice);
        self
    }
}

//! The Nim page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::games::{
    Dice,
    nim::{self, Console, Refusal},
};

#[derive(Clone)]
pub struct State {
    pub console: Rc<Console>,
    pub typed: String,
    pub refusal: Option<Refusal>,
    pub shows_hint: bool,
    /// How many times this tab has played.
    pub edits: usize,
    dice: Dice,
}

pub enum Action {
    Type(String),
    Enter,
    Play(nim::Action),
    Hint,
    /// Takes up what another tab has saved.
    Load(Console),
}

impl State {
    pub fn new(console: Console, dice: Dice) -> Self {
        Self { console: console.into(), typed: String::new(), refusal: None, shows_hint: false, edits: 0, dice }
    }

    pub fn play(&mut self, action: nim::Action) {
        let result = Rc::make_mut(&mut self.console).act(action, &mut self.dice);
        self.note(result);
    }

    fn note(&mut self, result: Result<(), Refusal>) {
        (self.refusal, self.shows_hint) = (result.err(), false);
        self.edits += 1;
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Type(text) => state.typed = text,
            Action::Enter => {
                let result = Rc::make_mut(&mut state.console).enter(&state.typed, &mut state.dice);
                if result.is_ok() {
                    state.typed.clear();
                }
                state.note(result);
            }
            Action::Play(action) => state.play(action),
            Action::Hint => state.shows_hint = true,
            Action::Load(console) => (state.console, state.shows_hint) = (console.into(), false),
        }
        self
    }
}

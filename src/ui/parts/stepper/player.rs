//! The reader's place in a trace.

use std::rc::Rc;

use yew::Reducible;

use crate::games::trace::Trace;

#[derive(Clone)]
pub struct Player {
    pub trace: Rc<Trace>,
    pub index: usize,
    pub is_playing: bool,
    /// Whether copying worked, if that was the last thing to be done.
    pub copied: Option<bool>,
}

pub enum Action {
    Go(usize),
    Next,
    Previous,
    TogglePlay,
    Tick,
    /// The input has changed, and this is its trace.
    Follow(Rc<Trace>),
    Copied(bool),
}

impl Player {
    pub fn new(trace: Rc<Trace>) -> Self {
        Self { trace, index: 0, is_playing: false, copied: None }
    }

    fn last(&self) -> usize {
        self.trace.steps.len().saturating_sub(1)
    }

    fn go(&mut self, index: usize, is_playing: bool) {
        self.index = index.min(self.last());
        self.is_playing = is_playing && self.index < self.last();
    }
}

impl Reducible for Player {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let player = Rc::make_mut(&mut self);
        let index = player.index;
        player.copied = None;
        match action {
            Action::Go(index) => player.go(index, false),
            Action::Next => player.go(index + 1, false),
            Action::Previous => player.go(index.saturating_sub(1), false),
            Action::TogglePlay if player.is_playing => player.go(index, false),
            Action::TogglePlay if index == player.last() => player.go(0, true),
            Action::TogglePlay | Action::Tick => player.go(index + 1, true),
            Action::Follow(trace) => {
                // A trace that has merely grown keeps its place.
                let keeps_place = trace.steps.get(index) == player.trace.steps.get(index);
                player.trace = trace;
                player.go(if keeps_place { index } else { 0 }, player.is_playing);
            }
            Action::Copied(succeeded) => player.copied = Some(succeeded),
        }
        self
    }
}

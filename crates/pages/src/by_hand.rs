//! Practice by hand, for either tool. The tab keeps the question and the current answer.

use std::rc::Rc;

use marking::{Practice, PracticeAction, Topic};
use rand::RngCore;
use serde::{Deserialize, Serialize};

use crate::{
    Effect, Effects, PageState, World,
    store::{Key, Saved},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(rename = "session")]
    pub practice: Practice,
    pub typed: Rc<String>,
}

impl Saved for State {}

pub enum Action {
    Type(Rc<String>),
    Check,
    Reveal,
    Next,
}

fn key(topic: Topic) -> Key<State> {
    Key::in_tab("drill:").with(if topic == Topic::Rle { "rle" } else { "matrix" })
}

impl State {
    pub fn open(topic: Topic, world: &mut World) -> (Self, Effects<Action>) {
        let fresh = Self { practice: Practice::new(topic, world.dice.next_u32()), typed: Rc::default() };
        let state = key(topic).load(&world.store).unwrap_or(fresh);
        let effects = state.save();
        (state, effects)
    }

    fn save(&self) -> Effects<Action> {
        vec![Effect::Store(vec![key(self.practice.topic).save(self)])]
    }
}

impl PageState for State {
    type Action = Action;

    fn update(&mut self, action: Action, _: &mut World) -> Effects<Action> {
        match action {
            Action::Type(typed) => self.typed = typed,
            Action::Check => self.practice.act(PracticeAction::Try(self.typed.to_string())),
            Action::Reveal => self.practice.act(PracticeAction::Reveal),
            Action::Next if self.practice.is_tried() => {
                self.practice.act(PracticeAction::Next);
                self.typed = Rc::default();
            }
            Action::Next => {}
        }
        self.save()
    }
}

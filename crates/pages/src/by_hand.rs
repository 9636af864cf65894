//! Practice by hand, for either tool. The tab keeps the question and the answer in hand.

use std::rc::Rc;

use marking::{
    by_hand,
    by_hand::{Session, Topic},
};
use rand::RngCore;
use serde::{Deserialize, Serialize};

use super::page::{Effect, Effects, PageState, World};
use crate::store::{Change, saved::Saved};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub session: Session,
    pub typed: Rc<String>,
}

impl Saved for State {}

pub enum Action {
    Type(Rc<String>),
    Check,
    Reveal,
    Next,
}

fn key(topic: Topic) -> &'static str {
    match topic {
        Topic::Rle => "drill:rle",
        Topic::Matrix => "drill:matrix",
    }
}

impl State {
    pub fn open(topic: Topic, world: &mut World) -> (Self, Effects<Action>) {
        let fresh = Self { session: Session::new(topic, world.dice.next_u32()), typed: Rc::default() };
        let state: Self = world.store.tab.load(key(topic)).unwrap_or(fresh);
        let effects = state.save();
        (state, effects)
    }

    fn save(&self) -> Effects<Action> {
        vec![Effect::Store(vec![Change::save_in_tab(key(self.session.topic()), self)])]
    }
}

impl PageState for State {
    type Action = Action;

    fn update(&mut self, action: Action, _: &mut World) -> Effects<Action> {
        match action {
            Action::Type(typed) => self.typed = typed,
            Action::Check => self.session.act(by_hand::Action::Try(self.typed.to_string())),
            Action::Reveal => self.session.act(by_hand::Action::Reveal),
            Action::Next if self.session.is_tried() => {
                self.session.act(by_hand::Action::Next);
                self.typed = Rc::default();
            }
            Action::Next => {}
        }
        self.save()
    }
}

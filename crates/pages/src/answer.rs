//! The text in a tool's "Check my answer", and what the user has said of it. The tab keeps both.

use std::rc::Rc;

use marking::{Mark, Settled};
use serde::{Deserialize, Serialize};

use super::page::{Effect, Effects, PageState, World};
use crate::store::{Change, formats::Text, saved::Saved};

#[derive(Clone)]
pub struct Answer {
    route: &'static str,
    pub text: Rc<String>,
    choice: Option<Choice>,
}

/// The user's answer to some questions about the values at some places. It holds while those stay the same.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    questions: Vec<String>,
    found: Option<String>,
    is_yes: bool,
}

impl Saved for Choice {}

impl Choice {
    pub fn on(mark: &Mark, is_yes: bool) -> Self {
        Self { questions: mark.questions.clone(), found: mark.taken.clone(), is_yes }
    }
}

pub enum Action {
    Edit(Rc<String>),
    Choose(Option<Choice>),
}

impl Answer {
    pub fn open(route: &'static str, world: &World) -> (Self, Effects<Action>) {
        let text = world.store.tab.load(&format!("answer:{route}")).map(|Text(text)| text).unwrap_or_default();
        (Self { route, text, choice: world.store.tab.load(&format!("settled:{route}")) }, Vec::new())
    }

    pub fn settled(&self, mut mark: Mark) -> Mark {
        if let Some(choice) = self.choice.as_ref().filter(|choice| **choice == Choice::on(&mark, choice.is_yes)) {
            mark.settle(choice.is_yes, Settled::Here);
        }
        mark
    }
}

impl PageState for Answer {
    type Action = Action;

    fn update(&mut self, action: Action, _: &mut World) -> Effects<Action> {
        let mut changes = Vec::new();
        self.choice = match action {
            Action::Choose(choice) => choice,
            Action::Edit(text) => {
                self.text = text.clone();
                changes.push(Change::save_in_tab(&format!("answer:{}", self.route), &Text(text)));
                None
            }
        };
        let key = format!("settled:{}", self.route);
        changes.push(match &self.choice {
            Some(choice) => Change::save_in_tab(&key, choice),
            None => Change::RemoveFromTab(key),
        });
        vec![Effect::Store(changes)]
    }
}

//! The text in a tool's "Check my answer", and what the user has said of it. The tab keeps both.

use std::rc::Rc;

use marking::{Mark, Settled};
use serde::{Deserialize, Serialize};

use crate::{
    Effect, Effects, PageState, World,
    store::{Key, Saved},
};

/// Both are by route.
static TEXT: Key<Rc<String>> = Key::in_tab("answer:");
static CHOICE: Key<Choice> = Key::in_tab("settled:");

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
impl Saved for Rc<String> {}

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
        let text = TEXT.with(route).load(&world.store).unwrap_or_default();
        (Self { route, text, choice: CHOICE.with(route).load(&world.store) }, Vec::new())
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
                changes.push(TEXT.with(self.route).save(&text));
                self.text = text;
                None
            }
        };
        changes.push(CHOICE.with(self.route).save_or_remove(self.choice.as_ref()));
        vec![Effect::Store(changes)]
    }
}

//! The text in a tool's "Check my answer", which the tab keeps.

use std::rc::Rc;

use super::page::{Effect, Effects, PageState, World};
use crate::store::{Change, formats::Text};

#[derive(Clone)]
pub struct Answer {
    key: String,
    pub text: Rc<String>,
}

impl Answer {
    pub fn open(route: &str, world: &World) -> (Self, Effects<Rc<String>>) {
        let key = format!("answer:{route}");
        let text = world.store.tab.load(&key).map(|Text(text)| text).unwrap_or_default();
        (Self { key, text }, Vec::new())
    }
}

impl PageState for Answer {
    /// The text as it has been edited.
    type Action = Rc<String>;

    fn update(&mut self, text: Rc<String>, _: &mut World) -> Effects<Rc<String>> {
        self.text = text.clone();
        vec![Effect::Store(vec![Change::save_in_tab(&self.key, &Text(text))])]
    }
}

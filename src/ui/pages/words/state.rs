//! The list that is being edited, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    browser::lists::Shelved,
    games::{
        text::{clipped, tidy},
        words::list::TypedList,
    },
};

pub const EXAMPLE: &str = "chat, cat\nchien, dog\noiseau, bird\ncheval, horse\npapillon, butterfly\nécureuil, squirrel";
const MAX_NAME_CHARACTERS: usize = 60;

/// The last thing to have been done with this text.
#[derive(Clone)]
pub enum News {
    Saved {
        name: String,
    },
    /// The notice about storage says why.
    NotSaved,
    Copied(bool),
    TooLongForLink,
    FileRefused(String),
}

#[derive(Clone)]
pub struct State {
    pub text: Rc<String>,
    pub typed_name: String,
    pub shelf: Rc<Vec<Shelved>>,
    /// Unsaved text that opening another list has pushed out.
    pub displaced: Option<Rc<TypedList>>,
    pub news: Option<News>,
    /// The link that was made for this text.
    pub link: Option<Rc<String>>,
    /// How many times this text has been printed.
    pub prints: usize,
    /// How many times this tab has changed the draft.
    pub edits: usize,
}

pub enum Action {
    Edit(Rc<String>),
    Rename(String),
    Open(TypedList),
    BringBack,
    Linked(String),
    Print,
    Tell(News),
    Shelved(Vec<Shelved>),
}

impl State {
    pub fn new(draft: TypedList, shelf: Vec<Shelved>) -> Self {
        let (text, typed_name, shelf) = (draft.text.into(), draft.name, shelf.into());
        Self { text, typed_name, shelf, displaced: None, news: None, link: None, prints: 0, edits: 0 }
    }

    /// The name as it is saved and shown.
    pub fn name(&self) -> String {
        clipped(&tidy(&self.typed_name), MAX_NAME_CHARACTERS)
    }

    pub fn draft(&self) -> TypedList {
        TypedList { name: self.typed_name.clone(), text: self.text.to_string() }
    }

    fn edit(&mut self, text: Rc<String>) {
        (self.text, self.news, self.link, self.prints) = (text, None, None, 0);
        self.edits += 1;
    }

    fn open(&mut self, list: TypedList) {
        let is_safe = ["", EXAMPLE, &list.text].contains(&self.text.as_str())
            || self.shelf.iter().any(|saved| saved.list.text == *self.text);
        if !is_safe {
            self.displaced = Some(self.draft().into());
        }
        self.typed_name = list.name;
        self.edit(list.text.into());
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Edit(text) => state.edit(text),
            Action::Rename(name) => (state.typed_name, state.edits) = (name, state.edits + 1),
            Action::Open(list) => state.open(list),
            Action::BringBack => {
                if let Some(list) = state.displaced.take() {
                    state.open(Rc::unwrap_or_clone(list));
                }
            }
            Action::Linked(link) => state.link = Some(link.into()),
            Action::Print => state.prints += 1,
            Action::Tell(news) => state.news = Some(news),
            Action::Shelved(shelf) => state.shelf = shelf.into(),
        }
        self
    }
}

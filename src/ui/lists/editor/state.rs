//! The list that is being edited, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use super::losses::{self, Lost};
use crate::{
    browser::{lists::Shelved, undo::Loss},
    read::words::{Choice, source::Source},
    text::{clipped, tidy},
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
    Restored {
        name: String,
    },
    Copied(bool),
    FileRefused(String),
}

/// The lists that are stored.
#[derive(PartialEq, Eq)]
pub struct Shelves {
    pub saved: Vec<Shelved>,
    /// The drafts of other tabs, open or closed.
    pub unsaved: Vec<Shelved>,
}

#[derive(Clone)]
pub struct State {
    /// Its name is as it was typed.
    pub draft: Source,
    pub shelves: Rc<Shelves>,
    /// The last unsaved text that opening another list has pushed out.
    pub loss: Option<Rc<Loss<Lost>>>,
    pub news: Option<News>,
    /// Whether the list's link is on show, and its QR code too. Both follow the list as it changes.
    pub shows_link: bool,
    pub shows_code: bool,
    /// How many times this text has been printed.
    pub prints: usize,
    /// How many times this tab has changed the draft.
    pub edits: usize,
}

pub enum Action {
    Edit(Rc<String>),
    Rename(String),
    Choose(Choice),
    /// The draft's file has been decoded in another way.
    Decoded(Source),
    Open(Source),
    AccentsCount(bool),
    ShowLink,
    ToggleCode,
    Print,
    Tell(News),
    Shelved(Shelves),
}

impl State {
    pub fn new(draft: Source, shelves: Shelves) -> Self {
        Self {
            draft,
            shelves: shelves.into(),
            loss: None,
            news: None,
            shows_link: false,
            shows_code: false,
            prints: 0,
            edits: 0,
        }
    }

    /// Whether the text is more than nothing, or the example.
    pub fn has_own_text(&self) -> bool {
        !["", EXAMPLE].contains(&self.draft.text.trim())
    }

    /// The name as it is saved and shown.
    pub fn name(&self) -> String {
        clipped(&tidy(&self.draft.name), MAX_NAME_CHARACTERS)
    }

    /// Gives the draft to be changed, and forgets what was made from it.
    fn change(&mut self) -> &mut Source {
        self.news = None;
        self.prints = 0;
        self.edits += 1;
        &mut self.draft
    }

    fn open(&mut self, list: Source) {
        let is_kept = self.shelves.saved.iter().any(|saved| saved.list.is_same_list(&self.draft));
        if self.has_own_text() && !is_kept && !list.is_same_list(&self.draft) {
            self.loss = Some(losses::of_draft("Another list has taken the place of yours.", self.draft.clone()).into());
        }
        *self.change() = list;
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Edit(text) => state.change().edit(text),
            Action::Choose(choice) => state.change().choices.choose(choice),
            Action::Decoded(draft) => *state.change() = draft,
            Action::Rename(name) => state.change().name = name,
            Action::Open(list) => state.open(list),
            Action::AccentsCount(do_count) => state.change().accents_count = do_count,
            Action::ShowLink => state.shows_link = true,
            Action::ToggleCode => {
                state.shows_link = true;
                state.shows_code = !state.shows_code;
            }
            Action::Print => state.prints += 1,
            Action::Tell(news) => state.news = Some(news),
            Action::Shelved(shelves) => state.shelves = shelves.into(),
        }
        self
    }
}

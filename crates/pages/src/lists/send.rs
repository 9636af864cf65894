//! The form that sends a word, which the tab keeps.

use games::{
    hangman::Drawing,
    list_run::Game,
    words::{Entry, Word, WordError, WordList},
};
use serde::{Deserialize, Serialize};
use text::{clipped, tidy};

use crate::{
    Effect, Effects, PageState, World, preferences,
    store::{Key, Saved},
};

static FORM: Key<Form> = Key::in_tab("sent-word");
const MAX_HINT_CHARACTERS: usize = 200;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Form {
    pub word: String,
    pub hint: String,
    pub picture: Drawing,
    /// Whether the link has been asked for, and its QR code too.
    pub is_asked: bool,
    pub shows_code: bool,
    #[serde(skip)]
    pub copied: Option<bool>,
}

impl Saved for Form {}

pub enum Action {
    Word(String),
    Hint(String),
    Picture(Drawing),
    Ask,
    ToggleCode,
    Copied(bool),
}

impl Form {
    pub fn open(world: &World) -> (Self, Effects<Action>) {
        let empty = Self { picture: preferences::gentle_picture(&world.store), ..Self::default() };
        (FORM.load(&world.store).unwrap_or(empty), Vec::new())
    }

    /// What follows the `#` of the link.
    pub fn fragment(&self) -> Result<String, WordError> {
        let entry = Entry { word: Word::parse(&self.word)?, hint: clipped(&tidy(&self.hint), MAX_HINT_CHARACTERS) };
        // One word and a short hint always fit.
        let code = WordList::new(String::new(), &[entry], false).to_link().unwrap_or_default();
        Ok(Game::Hangman.fragment(&format!("word={code}"), self.picture))
    }
}

impl PageState for Form {
    type Action = Action;

    fn update(&mut self, action: Action, _: &mut World) -> Effects<Action> {
        self.copied = None;
        match action {
            Action::Word(word) => {
                self.word = word;
                self.shows_code = false;
            }
            Action::Hint(hint) => self.hint = hint,
            Action::Picture(picture) => {
                self.picture = picture;
                return vec![preferences::remember_picture(picture), Effect::Store(vec![FORM.save(self)])];
            }
            Action::Ask => self.is_asked = true,
            Action::ToggleCode => {
                self.is_asked = true;
                self.shows_code = !self.shows_code;
            }
            Action::Copied(succeeded) => self.copied = Some(succeeded),
        }
        vec![Effect::Store(vec![FORM.save(self)])]
    }
}

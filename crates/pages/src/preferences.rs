//! Choices that are remembered from one visit to the next.

use answers::Language;
use games::hangman::Drawing;
use strum::{EnumString, IntoStaticStr};

use crate::{
    Effect, Effects, Keyword, Link, PageState, World,
    parameters::{Code, Step},
    store::{
        Note, Store,
        keys::{LANGUAGE, PICTURE, SEPARATOR, THEME},
    },
};

/// `on` or `off`, from the last link in this tab that said whether to show the model answers.
pub(crate) static CODE: Note = Note::in_tab("code");

/// Hangman's picture, if one has been chosen on this device.
pub(crate) fn picture(store: &Store) -> Option<Drawing> {
    Drawing::named(&PICTURE.load(store)?)
}

/// The picture for a list or a sent word, which may go to a young child.
pub(crate) fn gentle_picture(store: &Store) -> Drawing {
    picture(store).unwrap_or(Drawing::Snowman)
}

pub(crate) fn remember_picture<Action>(picture: Drawing) -> Effect<Action> {
    Effect::Store(vec![PICTURE.save(picture.name())])
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

/// With no theme chosen, the page follows the system's.
#[derive(Clone)]
pub struct ThemeChoice(pub Option<Theme>);

impl ThemeChoice {
    pub fn open(world: &mut World) -> (Self, Effects<Option<Theme>>) {
        (Self(THEME.load(&world.store).and_then(|name| name.parse().ok())), Vec::new())
    }
}

impl PageState for ThemeChoice {
    type Action = Option<Theme>;

    const WATCHED: &'static [&'static str] = &[THEME.prefix];

    fn update(&mut self, theme: Option<Theme>, _: &mut World) -> Effects<Self::Action> {
        self.0 = theme;
        vec![Effect::Store(vec![theme.map_or_else(|| THEME.remove(), |theme| THEME.save(<&str>::from(theme)))])]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Self::Action> {
        (*self, _) = Self::open(world);
        Vec::new()
    }
}

/// What stands between the cells of an exported CSV. With none chosen, the browser's language decides.
#[derive(Clone)]
pub struct SeparatorChoice(pub Option<&'static str>);

impl SeparatorChoice {
    pub fn open(world: &mut World) -> (Self, Effects<&'static str>) {
        let chosen = SEPARATOR.load(&world.store);
        (Self([",", ";"].into_iter().find(|&mark| chosen.as_deref() == Some(mark))), Vec::new())
    }
}

impl PageState for SeparatorChoice {
    type Action = &'static str;

    const WATCHED: &'static [&'static str] = &[SEPARATOR.prefix];

    fn update(&mut self, separator: &'static str, _: &mut World) -> Effects<Self::Action> {
        self.0 = Some(separator);
        vec![Effect::Store(vec![SEPARATOR.save(separator)]), Effect::RefreshAll]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Self::Action> {
        (*self, _) = Self::open(world);
        Vec::new()
    }
}

/// Whether the model answers are shown, and in which language.
#[derive(Clone)]
pub struct CodeChoice {
    pub is_hidden: bool,
    pub language: Language,
}

impl CodeChoice {
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Language>) {
        let is_hidden = match link.read::<Step>().0.code {
            Some(Keyword(code)) => code == Code::Off,
            None => CODE.load(&world.store).as_deref() == Some(Keyword(Code::Off).as_str()),
        };
        let name = LANGUAGE.load(&world.store);
        let language = Language::ALL.into_iter().find(|language| name.as_deref() == Some(language.name()));
        (Self { is_hidden, language: language.unwrap_or_default() }, Vec::new())
    }
}

impl PageState for CodeChoice {
    type Action = Language;

    fn update(&mut self, language: Language, _: &mut World) -> Effects<Language> {
        self.language = language;
        vec![Effect::Store(vec![LANGUAGE.save(language.name())])]
    }
}

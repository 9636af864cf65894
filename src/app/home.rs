//! What the home page remembers. All of it is worked out from what is stored, so none of it can be stale.

use super::{
    elevator::rush,
    nim::{game::saved_console, ladder},
    page::{AFTER_PAINT_MS, Effect, Effects, PageState, World},
    site,
};
use crate::{
    rules::{
        hangman::Match,
        list_run::Game,
        nim::Question,
        scramble::{Progress, Puzzle},
    },
    store::{
        list_runs::{self, Stage},
        matches, scramble,
    },
};

/// A game that is under way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bookmark {
    pub label: &'static str,
    pub fragment: String,
}

#[derive(Clone)]
pub struct Home {
    pub bookmarks: Vec<Bookmark>,
}

pub struct Reload;

impl Home {
    pub fn open(world: &mut World) -> (Self, Effects<Reload>) {
        (Self { bookmarks: bookmarks(world) }, Vec::new())
    }
}

fn bookmarks(world: &mut World) -> Vec<Bookmark> {
    let store = world.store.clone();
    let game = matches::all(&store).into_iter().find(Match::is_under_way);
    let is_solving =
        store.load(scramble::KEY).is_some_and(|saved: Progress| saved.puzzle().is_some_and(Puzzle::is_under_way));
    let runs =
        Game::ALL.into_iter().flat_map(|game| list_runs::all(&store, game).into_iter().map(move |run| (game, run)));
    let run = runs.filter(|(_, run)| run.stage == Stage::UnderWay).max_by_key(|(_, run)| run.summary.time);
    let all = [
        ("Word practice", run.map(|(game, run)| format!("/{}?run={}", game.name(), run.id))),
        (site::HANGMAN.page.title, game.map(|game| format!("/hangman?resume={}", game.id().as_str()))),
        (site::SCRAMBLE.page.title, is_solving.then(|| "/scramble".into())),
        (site::NIM.page.title, (saved_console(&store).question() == Question::Move).then(|| "/nim".into())),
        (site::LADDER.title, ladder::under_way(world)),
        (site::RUSH.title, rush::under_way(world)),
    ];
    all.into_iter().filter_map(|(label, fragment)| Some(Bookmark { label, fragment: fragment? })).collect()
}

impl PageState for Home {
    type Action = Reload;

    const WATCHED: &'static [&'static str] = &[""];

    fn update(&mut self, _: Reload, world: &mut World) -> Effects<Reload> {
        (*self, _) = Self::open(world);
        Vec::new()
    }

    /// A burst of changes makes one reload.
    fn catch_up(&mut self, _: &mut World) -> Effects<Reload> {
        vec![Effect::After(AFTER_PAINT_MS, Reload)]
    }
}

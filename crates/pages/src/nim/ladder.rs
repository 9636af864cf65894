//! Nim's ladder: the level in hand, and the stars of the others.

use std::rc::Rc;

use games::{
    nim::{
        Question,
        ladder::{Action, Attempt, LEVELS, Session},
    },
    stars::Stars,
};
use site::Route;

use crate::{
    Link, Number, levels,
    page::{Effect, Effects, PageState, World},
    parameters,
    store::{Change, Store},
};

#[derive(Clone)]
pub struct State {
    pub level: usize,
    pub session: Rc<Session>,
    pub shows_hint: bool,
    /// Each level's, as they were stored.
    pub records: Vec<Option<Stars>>,
    /// What was wrong with the link, until something is played.
    pub link_problem: Option<String>,
}

fn key(level: usize) -> String {
    format!("ladder:{}", level + 1)
}

pub fn saved_records(store: &Store) -> Vec<Option<Stars>> {
    (0..LEVELS.len()).map(|level| store.load::<Attempt>(&key(level))?.record()).collect()
}

/// The link to the first level that has been begun and has not ended.
pub fn under_way(world: &mut World) -> Option<String> {
    let is_open = |&level: &usize| {
        let Some(attempt) = world.store.load(&key(level)) else { return false };
        let mut session = Session::new(&LEVELS[level], &mut world.dice);
        session.act(Action::Resume(attempt), &mut world.dice);
        session.console().can_undo() && session.console().question() == Question::Move
    };
    (0..LEVELS.len()).find(is_open).map(|level| levels::link(Route::Ladder.path(), level))
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, mut problems) = link.read::<parameters::Ladder>();
        let records = saved_records(&world.store);
        let level = levels::to_open(given.level.map(|Number(number)| number), &records);
        let session = Session::new(&LEVELS[level], &mut world.dice).into();
        let mut state = Self { level, session, shows_hint: false, records, link_problem: problems.pop() };
        state.resume(world);
        // The address names the level, so that a reload stays on it once it is won.
        let effects = vec![Effect::SetAddress(state.fragment())];
        (state, effects)
    }

    fn resume(&mut self, world: &mut World) {
        if let Some(attempt) = world.store.load(&key(self.level)) {
            self.shows_hint = false;
            Rc::make_mut(&mut self.session).act(Action::Resume(attempt), &mut world.dice);
        }
    }

    fn fragment(&self) -> String {
        levels::link(Route::Ladder.path(), self.level)
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &["ladder:"];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        self.shows_hint = action == Action::Hint;
        self.link_problem = None;
        Rc::make_mut(&mut self.session).act(action, &mut world.dice);
        vec![Effect::Store(vec![Change::save(&key(self.level), &self.session.attempt())])]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        self.records = saved_records(&world.store);
        self.resume(world);
        Vec::new()
    }
}

//! Nim's ladder: the current level, and the stars of the others.

use std::rc::Rc;

use games::{
    Stars,
    nim::{
        Question,
        ladder::{Action, LEVELS, LadderGame},
    },
};
use site::Route;

use crate::{
    Effect, Effects, Link, Number, PageState, World, levels, parameters,
    store::{Store, keys::LADDER},
};

#[derive(Clone)]
pub struct State {
    pub level: usize,
    pub ladder: Rc<LadderGame>,
    pub shows_hint: bool,
    /// Each level's, as they were stored.
    pub records: Vec<Option<Stars>>,
    /// What was wrong with the link, until something is played.
    pub link_problem: Option<String>,
}

pub fn saved_records(store: &Store) -> Vec<Option<Stars>> {
    (0..LEVELS.len()).map(|level| LADDER.with(level + 1).load(store)?.record()).collect()
}

/// The link to the first level that has been begun and has not ended.
pub fn under_way(world: &mut World) -> Option<String> {
    let is_open = |&level: &usize| {
        let Some(attempt) = LADDER.with(level + 1).load(&world.store) else { return false };
        let mut ladder = LadderGame::new(&LEVELS[level], &mut world.dice);
        ladder.act(Action::Resume(attempt), &mut world.dice);
        ladder.console().can_undo() && ladder.console().question() == Question::Move
    };
    (0..LEVELS.len()).find(is_open).map(|level| levels::link(Route::Ladder, level))
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, mut problems) = link.read::<parameters::Ladder>();
        let records = saved_records(&world.store);
        let level = levels::to_open(given.level.map(|Number(number)| number), &records);
        let ladder = LadderGame::new(&LEVELS[level], &mut world.dice).into();
        let mut state = Self { level, ladder, shows_hint: false, records, link_problem: problems.pop() };
        state.resume(world);
        // The address names the level, so that a reload stays on it once it is won.
        (state, vec![Effect::SetAddress(levels::link(Route::Ladder, level))])
    }

    fn resume(&mut self, world: &mut World) {
        if let Some(attempt) = LADDER.with(self.level + 1).load(&world.store) {
            self.shows_hint = false;
            Rc::make_mut(&mut self.ladder).act(Action::Resume(attempt), &mut world.dice);
        }
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[LADDER.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        self.shows_hint = action == Action::Hint;
        self.link_problem = None;
        Rc::make_mut(&mut self.ladder).act(action, &mut world.dice);
        vec![Effect::Store(vec![LADDER.with(self.level + 1).save(&self.ladder.attempt())])]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        self.records = saved_records(&world.store);
        self.resume(world);
        Vec::new()
    }
}

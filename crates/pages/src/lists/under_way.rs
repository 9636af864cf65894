//! A game's stored runs, each of which can be dismissed and brought back.

use games::list_run::Game;
use text::quoted;

use crate::{
    Effect, Effects, PageState, World,
    store::{
        Values, backup,
        list_runs::{self, Listed, Stage},
    },
    store_then,
};

#[derive(Clone)]
pub struct Runs {
    game: Game,
    pub listed: Vec<Listed>,
}

pub enum Action {
    Dismiss(Listed),
    Restore(Values),
    Reload,
}

impl Runs {
    pub fn open(game: Game, world: &World) -> (Self, Effects<Action>) {
        let mut listed = list_runs::all(&world.store, game);
        listed.retain(|run| run.stage != Stage::NotBegun);
        (Self { game, listed }, Vec::new())
    }

    pub fn undo_route(&self) -> String {
        format!("{}:runs", self.game.name())
    }
}

pub fn name_of(run: &Listed) -> &str {
    if run.summary.name.is_empty() { "A list with no name" } else { &run.summary.name }
}

impl PageState for Runs {
    type Action = Action;

    const WATCHED: &'static [&'static str] = list_runs::PREFIXES;

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let store = &world.store;
        match action {
            Action::Dismiss(run) => {
                let message = format!("{} was dismissed.", quoted(name_of(&run)));
                vec![
                    Effect::undo(&self.undo_route(), &message, &list_runs::with_runs(store, &run.id)),
                    Effect::Store(list_runs::forget(store, self.game, &run.id)),
                    Effect::Then(Action::Reload),
                ]
            }
            Action::Restore(values) => store_then(backup::merge(store, values).changes, Action::Reload),
            Action::Reload => self.catch_up(world),
        }
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        (*self, _) = Self::open(self.game, world);
        Vec::new()
    }
}

//! Rush hour: the current puzzle, which is a level, a day's, or one that was dealt.

use std::rc::Rc;

use games::{
    Stars,
    elevator::rush::{self, Attempt, LEVELS, RushGame, Size, daily, dealt},
    roll, streak,
};
use site::Route;

use crate::{
    Effect, Effects, Keyword, Link, Number, PageState, World, levels, parameters,
    parameters::RushLevel,
    store::{Key, Store, keys::RUSH},
};

/// Few enough for a seed to be read out.
const SEEDS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Level(usize),
    /// In days since 1970-01-01.
    Day(i32),
    /// Its size and its seed. It wins no stars to keep, so its route lasts only as long as the tab.
    Dealt(Size, u32),
}

impl Stage {
    pub fn fragment(self) -> String {
        match self {
            Self::Level(level) => levels::link(Route::Rush, level),
            Self::Day(_) => site::home::DAILY_RUSH.into(),
            Self::Dealt(size, seed) => format!("/{}?size={}&seed={seed}", Route::Rush.path(), Keyword(size).as_str()),
        }
    }

    pub fn key(self) -> Key<Attempt> {
        match self {
            Self::Level(level) => RUSH.with(level + 1),
            Self::Day(day) => RUSH.with(format!("day:{day}")),
            Self::Dealt(size, seed) => Key::in_tab(RUSH.prefix).with(format!("{}:{seed}", Keyword(size).as_str())),
        }
    }

    pub fn saved_stars(self, store: &Store) -> Option<Stars> {
        Some(self.key().load(store)?.record()?.1)
    }

    fn resume(self, store: &Store) -> RushGame {
        let mut game = RushGame::new(match self {
            Self::Level(level) => LEVELS[level].puzzle(),
            Self::Day(day) => daily(day),
            Self::Dealt(size, seed) => dealt(size, seed),
        });
        game.act(rush::Action::Resume(self.key().load(store).unwrap_or_default()));
        game
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct State {
    pub stage: Stage,
    pub game: Rc<RushGame>,
    /// The floor that was last pressed, if a stop there would have helped nobody.
    pub refused: Option<u8>,
    /// Each level's, as they were stored.
    pub records: Vec<Option<Stars>>,
    /// The days in a row that were solved, up to this one. A level has none.
    pub streak: usize,
    pub size: Size,
    pub link_problem: Option<String>,
}

pub enum Action {
    Play(rush::Action),
    /// Midnight does not take away the current puzzle, so this waits for the player.
    TurnTo(i32),
    /// Chooses the size of the next puzzle to be dealt.
    SetSize(Size),
    Deal,
}

pub fn saved_records(store: &Store) -> Vec<Option<Stars>> {
    (0..LEVELS.len()).map(|level| Stage::Level(level).saved_stars(store)).collect()
}

/// The link to today's puzzle, or else the first level, that has been begun and has not ended.
pub fn under_way(world: &World) -> Option<String> {
    let has_begun = |stage: &Stage| stage.key().load(&world.store).is_some_and(|saved| !saved.stops().is_empty());
    let mut begun = [Stage::Day(world.today)].into_iter().chain((0..LEVELS.len()).map(Stage::Level)).filter(has_begun);
    begun.find(|stage| stage.resume(&world.store).stars().is_none()).map(Stage::fragment)
}

impl State {
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action>) {
        let (given, mut problems) = link.read::<parameters::Rush>();
        let records = saved_records(&world.store);
        let size = given.size.map_or(Size::Medium, |Keyword(size)| size);
        let stage = match (given.level, given.seed) {
            (Some(RushLevel::Daily), _) => Stage::Day(world.today),
            (Some(RushLevel::Numbered(Number(number))), _) => Stage::Level(levels::to_open(Some(number), &records)),
            (None, Some(Number(seed))) => Stage::Dealt(size, seed),
            (None, None) => Stage::Level(levels::to_open(None, &records)),
        };
        let game = stage.resume(&world.store).into();
        let mut state = Self { stage, game, refused: None, records, streak: 0, size, link_problem: problems.pop() };
        state.count_streak(&world.store);
        // The address names the level, so that a reload stays on it once it is won.
        (state, vec![Effect::SetAddress(stage.fragment())])
    }

    pub fn has_begun(&self) -> bool {
        !self.game.attempt().stops().is_empty()
    }

    fn count_streak(&mut self, store: &Store) {
        let Stage::Day(today) = self.stage else { return };
        let is_solved = self.game.attempt().record().is_some();
        let was_solved = |day: i32| if day == today { is_solved } else { Stage::Day(day).saved_stars(store).is_some() };
        self.streak = streak::of_days(today, |day| was_solved(day).then_some(true));
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[RUSH.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let mut changes = Vec::new();
        match action {
            // The second half of a double tap should not take away the news of the first.
            Action::Play(rush::Action::Stop(floor)) if self.game.attempt().stops().last() == Some(&floor) => {}
            Action::Play(rush::Action::Stop(floor)) if !self.game.can_stop_at(floor) => self.refused = Some(floor),
            Action::Play(action) => {
                self.refused = None;
                Rc::make_mut(&mut self.game).act(action);
                changes.push(self.stage.key().save(self.game.attempt()));
            }
            Action::SetSize(size) => self.size = size,
            Action::Deal => {
                let seed = roll(&mut world.dice, SEEDS) as u32;
                return vec![Effect::Go(Stage::Dealt(self.size, seed).fragment())];
            }
            Action::TurnTo(day) => {
                self.stage = Stage::Day(day);
                self.game = self.stage.resume(&world.store).into();
                self.refused = None;
            }
        }
        self.count_streak(&world.store);
        vec![Effect::Store(changes)]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        self.records = saved_records(&world.store);
        if let Some(attempt) = self.stage.key().load(&world.store) {
            self.refused = None;
            Rc::make_mut(&mut self.game).act(rush::Action::Resume(attempt));
        }
        self.count_streak(&world.store);
        Vec::new()
    }
}

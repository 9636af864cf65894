//! What the home page remembers. All of it is worked out from what is stored, so none of it can be stale.

use games::{
    Stars,
    hangman::{Alone, Match},
    list_run::Game,
    nim::Question,
    scramble::{Progress, Puzzle},
    streak,
};
use site::{Program, Route};

use crate::{
    Effects, PageState, World,
    daily::Calendar,
    elevator::rush,
    nim::{game::saved_console, ladder},
    store::{
        Store,
        keys::{ALONE, SCRAMBLE},
        list_runs::{self, Stage},
        matches,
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
    pub daily_word: Daily,
    pub daily_rush: Daily,
    /// The streak or the stars of each program that has any.
    pub badges: Vec<(Program, String)>,
}

/// How a puzzle of the day stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Daily {
    /// `None` until today's puzzle has ended.
    pub is_solved: Option<bool>,
    pub streak: usize,
}

impl Daily {
    fn of(today: i32, is_solved: impl Fn(i32) -> Option<bool>) -> Self {
        Self { is_solved: is_solved(today), streak: streak::of_days(today, is_solved) }
    }

    pub fn describe(self) -> String {
        match (self.is_solved, self.streak) {
            (Some(true), 1) => "✓ Done".into(),
            (Some(true), days) => format!("✓ Done · streak {days}"),
            (Some(false), _) => "Try again tomorrow".into(),
            (None, 0) => site::home::ABOUT_DAILIES.into(),
            (None, days) => format!("To do · streak {days}"),
        }
    }
}

pub enum Action {
    SetToday(i32),
    Reload,
}

impl Home {
    pub fn open(world: &mut World) -> (Self, Effects<Action>) {
        let store = &world.store;
        let progress = SCRAMBLE.load(store).unwrap_or_default();
        let alone = ALONE.load(store).unwrap_or_default();
        let calendar = Calendar::load(store);
        let home = Self {
            daily_word: Daily::of(world.today, |day| calendar.is_won(day)),
            daily_rush: Daily::of(world.today, |day| rush::Stage::Day(day).saved_stars(store).map(|_| true)),
            badges: badges(store, &progress, &alone),
            bookmarks: bookmarks(world, &progress, &alone),
        };
        (home, Vec::new())
    }
}

fn badges(store: &Store, progress: &Progress, alone: &Alone) -> Vec<(Program, String)> {
    let streak = |words: u32| (words > 0).then(|| format!("Streak {words}"));
    let stars = |records: Vec<Option<Stars>>| {
        let won: usize = records.iter().flatten().map(|stars| stars.count()).sum();
        (won > 0).then(|| format!("★ {won} of {}", records.len() * Stars::Three.count()))
    };
    let all = [
        (Program::Hangman, streak(alone.streak)),
        (Program::Scramble, streak(progress.score().streak)),
        (Program::Nim, stars(ladder::saved_records(store))),
        (Program::Elevator, stars(rush::saved_records(store))),
    ];
    all.into_iter().filter_map(|(program, badge)| Some((program, badge?))).collect()
}

fn bookmarks(world: &mut World, progress: &Progress, alone: &Alone) -> Vec<Bookmark> {
    let store = world.store.clone();
    let game = matches::all(&store).into_iter().find(Match::is_under_way);
    let is_solving = progress.puzzle().is_some_and(Puzzle::is_under_way);
    let runs =
        Game::ALL.into_iter().flat_map(|game| list_runs::all(&store, game).into_iter().map(move |run| (game, run)));
    let run = runs.filter(|(_, run)| run.stage == Stage::UnderWay).max_by_key(|(_, run)| run.summary.time);
    let all = [
        ("Word practice", run.map(|(game, run)| format!("/{}?run={}", game.name(), run.id))),
        (Route::Hangman.title(), game.map(|game| format!("/hangman?resume={}", game.id().as_str()))),
        ("Hangman alone", alone.is_under_way().then(|| Route::HangmanAlone.fragment())),
        (Route::Scramble.title(), is_solving.then(|| "/scramble".into())),
        (Route::Nim.title(), (saved_console(&store).question() == Question::Move).then(|| "/nim".into())),
        (Route::Ladder.title(), ladder::under_way(world)),
        (Route::Rush.title(), rush::under_way(world)),
    ];
    all.into_iter().filter_map(|(label, fragment)| Some(Bookmark { label, fragment: fragment? })).collect()
}

impl PageState for Home {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[""];
    const RELOAD: Option<Action> = Some(Action::Reload);

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        match action {
            Action::SetToday(today) if today == world.today => return Vec::new(),
            Action::SetToday(today) => world.today = today,
            Action::Reload => {}
        }
        (*self, _) = Self::open(world);
        Vec::new()
    }
}

//! The word scramble's page: words from the dictionary, and the word of the day.

use std::rc::Rc;

use games::{
    scramble::{self, Ending, Event, Progress, Puzzle, ScrambleGame, Source},
    streak,
};
use serde::{Deserialize, Serialize};
use site::Route;

use crate::{
    Effect, Effects, Keyword, Link, PageState, World, parameters,
    store::{
        Change, Saved, Store, Undoable,
        keys::{DAILY_WORDS, SCRAMBLE},
    },
    store_then,
    tiles::{Input, News, Tiles, open_word},
};

/// The starts of all the keys that it stores.
pub const PREFIXES: &[&str] = &[SCRAMBLE.prefix, DAILY_WORDS.prefix];
const ROUTE: &str = Route::Scramble.path();

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    Word(Puzzle),
    /// The date of a daily puzzle.
    Day(i32),
}

impl Saved for Lost {
    fn is_valid(&self) -> bool {
        match self {
            Self::Word(puzzle) => puzzle.is_valid(),
            Self::Day(_) => true,
        }
    }
}

#[derive(Clone)]
pub struct State {
    pub game: Rc<ScrambleGame>,
    pub tiles: Tiles,
    /// The days in a row whose daily word was solved.
    pub streak: usize,
    pub link_problem: Option<String>,
    today: i32,
    /// An earlier day whose word is being finished.
    earlier_day: Option<i32>,
}

pub enum Action {
    Input(Input),
    Play(scramble::Action),
    Choose(Source),
    SetToday(i32),
    Restore(Lost),
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, mut problems) = link.read::<parameters::Scramble>();
        let game = ScrambleGame::new(SCRAMBLE.load(&world.store).unwrap_or_else(Progress::for_beginner));
        let mut state = Self {
            tiles: Tiles::of(game.puzzle(), None),
            streak: days_in_a_row(&world.store, game.progress()),
            game: game.into(),
            link_problem: problems.pop(),
            today: world.today,
            earlier_day: None,
        };
        let mut effects = state.follow_the_date(world);
        if let Some(Keyword(source)) = given.from {
            effects.extend(state.play(scramble::Action::Choose(source), world));
            // A reload should stay with whatever has been chosen since.
            effects.push(Effect::SetAddress(Route::Scramble.fragment()));
        }
        (state, effects)
    }

    fn play(&mut self, action: scramble::Action, world: &mut World) -> Effects<Action> {
        let is_next = action == scramble::Action::Next;
        let daily = |game: &ScrambleGame| (game.progress().day(), game.progress().daily().and_then(Puzzle::ending));
        let daily_before = daily(&self.game);
        let passed = open_word(self.game.puzzle()).filter(|_| self.game.progress().source != Source::Daily);
        let events = Rc::make_mut(&mut self.game).act(action, &mut world.dice);
        if daily(&self.game) != daily_before {
            self.streak = days_in_a_row(&world.store, self.game.progress());
        }

        let mut effects = Vec::new();
        for event in events {
            let puzzle = self.game.puzzle();
            match event {
                Event::PuzzleChanged => {
                    self.tiles = Tiles::of(puzzle, is_next.then(|| News::NewWord { passed: passed.clone() }))
                }
                Event::Ruled(ruling) => self.tiles.follow(ruling, puzzle, world.has_touch_keyboard),
                Event::WordPutAside(puzzle) => {
                    let undoable =
                        Undoable::new(ROUTE, "The word that you were solving was put aside.", &Lost::Word(puzzle));
                    effects.push(Effect::OfferUndo(undoable.labelled("Bring it back")));
                }
                Event::DayPutAside(day) => {
                    let message = format!("The daily word of {} is not finished.", (world.date_of)(day));
                    effects
                        .push(Effect::OfferUndo(Undoable::new(ROUTE, &message, &Lost::Day(day)).labelled("Finish it")));
                }
                Event::Played => effects.push(self.save()),
            }
        }
        effects
    }

    /// Keeps the game on today's date, or on an earlier one whose word is being finished.
    fn follow_the_date(&mut self, world: &mut World) -> Effects<Action> {
        let progress = self.game.progress();
        let day = match self.earlier_day {
            Some(day) if progress.source == Source::Daily => day,
            _ => self.today,
        };
        if day == progress.day() {
            return Vec::new();
        }
        // The first release kept a daily puzzle only among the progress.
        if !DAILY_WORDS.with(progress.day()).is_in(&world.store)
            && let Some(change) = save_daily(progress)
        {
            return store_then(vec![change], Action::SetToday(self.today));
        }
        self.play(scramble::Action::SetDay(day, DAILY_WORDS.with(day).load(&world.store)), world)
    }

    fn save(&self) -> Effect<Action> {
        let mut changes = Vec::from_iter(save_daily(self.game.progress()));
        changes.push(SCRAMBLE.save(self.game.progress()));
        Effect::Store(changes)
    }
}

/// Saves the daily puzzle under its own day, once a move has been made on it.
fn save_daily(progress: &Progress) -> Option<Change> {
    let puzzle = progress.daily().filter(|puzzle| !puzzle.moves().is_empty())?;
    Some(DAILY_WORDS.with(progress.day()).save(puzzle))
}

/// Returns `None` for a day whose word has not ended.
pub(crate) fn is_solved(store: &Store, progress: &Progress, day: i32) -> Option<bool> {
    let ending = if day == progress.day() {
        progress.daily()?.ending()?
    } else {
        DAILY_WORDS.with(day).load(store)?.ending()?
    };
    Some(ending == Ending::Solved)
}

fn days_in_a_row(store: &Store, progress: &Progress) -> usize {
    streak::of_days(progress.day(), |day| is_solved(store, progress, day))
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[SCRAMBLE.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let mut effects = match action {
            Action::Input(input) => match self.game.puzzle().and_then(|puzzle| self.tiles.take(input, puzzle)) {
                Some(play) => self.play(scramble::Action::Play(play), world),
                None => Vec::new(),
            },
            Action::Play(action) => self.play(action, world),
            Action::Choose(source) => {
                self.earlier_day = None;
                self.play(scramble::Action::Choose(source), world)
            }
            Action::SetToday(today) => {
                self.today = today;
                Vec::new()
            }
            Action::Restore(Lost::Word(puzzle)) => self.play(scramble::Action::ResumeWord(puzzle), world),
            Action::Restore(Lost::Day(day)) => {
                self.earlier_day = Some(day);
                self.play(scramble::Action::Choose(Source::Daily), world)
            }
        };
        effects.extend(self.follow_the_date(world));
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        match SCRAMBLE.load(&world.store) {
            Some(progress) => self.play(scramble::Action::CatchUp(progress.into()), world),
            None => Vec::new(),
        }
    }
}

//! The word scramble's page: words from the dictionary, and the word of the day.

use std::rc::Rc;

use games::scramble::{Action as Play, Event, Guess, Move, Progress, Puzzle, Session, Source};
use serde::{Deserialize, Serialize};
use site::Route;

use super::{
    Link, Word,
    page::{Effect, Effects, PageState, World, store_then},
    parameters,
    tiles::{Input, News, Request, Tiles},
};
use crate::store::{Change, saved::Saved, scramble, scramble::KEY, undo::Loss};

const ROUTE: &str = Route::Scramble.path();

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    Word(Puzzle),
    /// The date of a daily puzzle.
    Day(i32),
}

impl Saved for Lost {
    fn is_sound(&self) -> bool {
        match self {
            Self::Word(puzzle) => puzzle.is_sound(),
            Self::Day(_) => true,
        }
    }
}

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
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
    Play(Play),
    Choose(Source),
    SetToday(i32),
    Restore(Lost),
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, mut problems) = link.read::<parameters::Scramble>();
        let session = Session::new(world.store.load(KEY).unwrap_or_else(Progress::for_beginner), None);
        let mut state = Self {
            tiles: Tiles::of(session.puzzle(), None),
            streak: scramble::streak(&world.store, session.progress()),
            session: session.into(),
            link_problem: problems.pop(),
            today: world.today,
            earlier_day: None,
        };
        let mut effects = state.follow_the_date(world);
        if let Some(Word(source)) = given.from {
            effects.extend(state.play(Play::Choose(source), world));
            // A reload should stay with whatever has been chosen since.
            effects.push(Effect::SetAddress(format!("/{ROUTE}")));
        }
        (state, effects)
    }

    fn take(&mut self, input: Input, world: &mut World) -> Effects<Action> {
        let Some(puzzle) = self.session.puzzle() else { return Vec::new() };
        let action = match self.tiles.take(input, puzzle) {
            None => return Vec::new(),
            Some(Request::Answer(text)) => match Guess::read(&text, puzzle) {
                Ok(guess) => Play::Guess(guess),
                Err(error) => {
                    self.tiles.news = Some(News::Refused(error.to_string()));
                    return Vec::new();
                }
            },
            Some(Request::Hint) => Play::Hint,
            Some(Request::Shuffle) => Play::Reshuffle,
            Some(Request::Quit) => Play::Quit,
            Some(Request::Next) => Play::Next,
        };
        self.play(action, world)
    }

    fn play(&mut self, action: Play, world: &mut World) -> Effects<Action> {
        let is_next = action == Play::Next;
        let daily = |session: &Session| (session.progress().day(), session.progress().daily().and_then(Puzzle::ending));
        let daily_before = daily(&self.session);
        let word_before = self.session.puzzle().map(|puzzle| puzzle.entry().word.clone());
        let events = Rc::make_mut(&mut self.session).act(action, &mut world.dice);
        let passed = if let Some(Event::Judged(Move::Quit, _)) = events.first() { word_before } else { None };
        if daily(&self.session) != daily_before {
            self.streak = scramble::streak(&world.store, self.session.progress());
        }

        let mut effects = Vec::new();
        for event in events {
            let puzzle = self.session.puzzle();
            match event {
                Event::PuzzleChanged => {
                    self.tiles = Tiles::of(puzzle, is_next.then(|| News::NewWord { passed: passed.clone() }))
                }
                Event::Judged(play, verdict) => self.tiles.judged(play, verdict, puzzle, world.has_touch_keyboard),
                Event::Deferred => self.tiles.news = Some(News::Deferred),
                Event::WordPutAside(puzzle) => {
                    let loss = Loss::new(ROUTE, "The word that you were solving was put aside.", &Lost::Word(puzzle));
                    effects.push(Effect::OfferUndo(loss.labelled("Bring it back")));
                }
                Event::DayPutAside(day) => {
                    let message = format!("The daily word of {} is not finished.", (world.date_of)(day));
                    effects.push(Effect::OfferUndo(Loss::new(ROUTE, &message, &Lost::Day(day)).labelled("Finish it")));
                }
                Event::Played => effects.push(self.save()),
            }
        }
        effects
    }

    /// Keeps the session on today's date, or on an earlier one whose word is being finished.
    fn follow_the_date(&mut self, world: &mut World) -> Effects<Action> {
        let progress = self.session.progress();
        let day = match self.earlier_day {
            Some(day) if progress.source == Source::Daily => day,
            _ => self.today,
        };
        if day == progress.day() {
            return Vec::new();
        }
        // The first release kept a daily puzzle only among the progress.
        if !scramble::has_daily(&world.store, progress.day())
            && let Some(change) = scramble::save_daily(progress)
        {
            return store_then(vec![change], Action::SetToday(self.today));
        }
        self.play(Play::SetDay(day, scramble::load_daily(&world.store, day)), world)
    }

    fn save(&self) -> Effect<Action> {
        let mut changes = Vec::from_iter(scramble::save_daily(self.session.progress()));
        changes.push(Change::save(KEY, self.session.progress()));
        Effect::Store(changes)
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[KEY];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let mut effects = match action {
            Action::Input(input) => self.take(input, world),
            Action::Play(action) => self.play(action, world),
            Action::Choose(source) => {
                self.earlier_day = None;
                self.play(Play::Choose(source), world)
            }
            Action::SetToday(today) => {
                self.today = today;
                Vec::new()
            }
            Action::Restore(Lost::Word(puzzle)) => self.play(Play::ResumeWord(puzzle), world),
            Action::Restore(Lost::Day(day)) => {
                self.earlier_day = Some(day);
                self.play(Play::Choose(Source::Daily), world)
            }
        };
        effects.extend(self.follow_the_date(world));
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        match world.store.load::<Progress>(KEY) {
            Some(progress) => self.play(Play::CatchUp(progress.into(), None), world),
            None => Vec::new(),
        }
    }
}

//! A run through a list, in either word game. It is saved after each move, and follows the moves of other tabs.

use std::rc::Rc;

use games::{
    hangman::{Drawing, Guess},
    list_run,
    list_run::{Event, Play, Run, Session},
    scramble::Puzzle,
};
use readers::words::source::Source;
use text::clipped;

use super::start::Start;
use crate::{
    guessing,
    page::{Effect, Effects, PageState, World},
    store::{list_runs, preferences, saved_lists, undo::Loss},
    tiles,
    tiles::{News, Request, Tiles},
};

const MAX_TYPED_NAME: usize = 100;

#[derive(Clone)]
pub struct State {
    pub start: Rc<Start>,
    pub session: Rc<Session>,
    pub picture: Drawing,
    /// The scramble's answer and news.
    pub tiles: Tiles,
    /// Hangman's field, the last thing to have happened to its word, and why a guess was refused.
    pub typed: String,
    pub news: Option<Event>,
    pub refusal: Option<String>,
    /// The last word to have ended, for "How it works".
    pub last_ended: Option<Play>,
    /// How many words have been dealt.
    pub deals: usize,
    /// The name that "Save this list" gave it, and whether storage took it.
    pub saved_as: Option<(String, bool)>,
    /// The name to hand in under, as it is typed.
    pub pupil: String,
}

pub enum Action {
    Tiles(tiles::Input),
    Guess(guessing::Input),
    Play(list_run::Action),
    /// Puts another run in this one's place.
    Replace(Box<Run>),
    Restart,
    SetPlayers(Vec<String>),
    SetPupil(String),
    SetPicture(Drawing),
    SaveList,
    ListSaved(String),
}

fn puzzle_of(session: &Session) -> Option<&Puzzle> {
    if let Play::Scramble(puzzle) = &session.hand()?.play { Some(puzzle) } else { None }
}

fn dated(mut run: Run, world: &World) -> Run {
    run.began.get_or_insert((world.now / 1000) as u32);
    run
}

impl State {
    pub fn open(start: Rc<Start>, world: &mut World) -> (Self, Effects<Action>) {
        let store = &world.store;
        let stored = list_runs::load(store, start.game, &start.id);
        let mut run = stored.filter(|run| !(start.is_sent_word && run.has_marks())).unwrap_or_default();
        run.shows_meaning = start.shows_meaning;
        let session = Session::new(start.game, start.list.clone(), dated(run, world), &mut world.dice);
        let store = &world.store;
        let mut changes = list_runs::tidy(store, &start.id);
        changes.extend(list_runs::keep_list(store, &start.list));
        changes.push(list_runs::forget_handed_list());
        let state = Self {
            picture: start.picture,
            start,
            tiles: Tiles::of(puzzle_of(&session), None),
            session: session.into(),
            typed: String::new(),
            news: None,
            refusal: None,
            last_ended: None,
            deals: 0,
            saved_as: None,
            pupil: preferences::pupil(store),
        };
        // The first word is saved as it is dealt, so that a reload cannot swap it.
        let effects = vec![Effect::Store(changes), state.save(world), state.set_address()];
        (state, effects)
    }

    /// Each run has its own offers to undo.
    pub fn undo_route(&self) -> String {
        format!("{}:{}", self.start.game.name(), self.start.id)
    }

    /// A reload then resumes the run, and the address can be passed on.
    fn set_address(&self) -> Effect<Action> {
        Effect::SetAddress(self.start.fragment(self.start.game, self.picture))
    }

    /// A sent word is gone once it has ended, so that its link always opens a game.
    fn save(&self, world: &World) -> Effect<Action> {
        let Start { game, id, list, is_sent_word, .. } = &*self.start;
        if *is_sent_word && self.session.run().has_marks() {
            return Effect::Store(list_runs::forget(&world.store, *game, id));
        }
        let mut changes = Vec::new();
        // Another tab may have cleared the list away.
        if !list_runs::has_list(&world.store, id) {
            changes.extend(list_runs::keep_list(&world.store, list));
        }
        changes.push(list_runs::save(*game, id, self.session.run().clone(), world.now));
        Effect::Store(changes)
    }

    fn offer_back(&self, message: &str) -> Effect<Action> {
        Effect::OfferUndo(Loss::new(&self.undo_route(), message, self.session.run()))
    }

    fn replace(&mut self, run: Run, world: &mut World) -> Effects<Action> {
        let has_answers = self.session.run().summary.is_under_way || self.session.report().is_some();
        let offer =
            (has_answers && !self.start.is_sent_word).then(|| self.offer_back("Your answers so far were put aside."));
        self.play(list_run::Action::Resume(dated(run, world).into()), world);
        self.forget_news();
        Vec::from_iter(offer)
    }

    fn take_tiles(&mut self, input: tiles::Input, world: &mut World) {
        let Some(puzzle) = puzzle_of(&self.session) else { return };
        match self.tiles.take(input, puzzle) {
            None => {}
            Some(Request::Answer(text)) => self.enter(&text, world),
            Some(Request::Hint) => self.play(list_run::Action::Hint, world),
            Some(Request::Shuffle) => self.play(list_run::Action::Reshuffle, world),
            Some(Request::Quit) => self.play(list_run::Action::Quit, world),
            Some(Request::Next) => self.play(list_run::Action::Next, world),
        }
    }

    fn take_guess(&mut self, input: guessing::Input, world: &mut World) {
        match input {
            guessing::Input::Type(text) => self.typed = text,
            guessing::Input::Submit => {
                self.enter(&self.typed.clone(), world);
                if let Some(Event::Guessed(..)) = self.news {
                    self.typed.clear();
                }
            }
            guessing::Input::Stroke(text) => self.enter(&text, world),
            guessing::Input::Key(letter) => self.play(list_run::Action::Guess(Guess::Letter(letter)), world),
            guessing::Input::Hint => self.play(list_run::Action::Hint, world),
        }
    }

    fn enter(&mut self, text: &str, world: &mut World) {
        match self.session.read(text) {
            Ok(Some(action)) => self.play(action, world),
            Ok(None) => {}
            Err(refusal) => {
                self.news = None;
                self.refusal = Some(refusal.to_string());
                self.tiles.news = Some(News::Refused(refusal.to_string()));
            }
        }
    }

    fn play(&mut self, action: list_run::Action, world: &mut World) {
        use list_run::Action::{Next, ReceiveValidWords, Resume, SetPlayers};

        if !matches!(action, ReceiveValidWords(_) | Resume(_) | SetPlayers(_)) {
            self.forget_news();
        }
        let passed = match puzzle_of(&self.session) {
            Some(puzzle) if action == Next && puzzle.ending().is_none() => Some(puzzle.entry().word.clone()),
            _ => None,
        };
        for event in Rc::make_mut(&mut self.session).act(action, &mut world.dice) {
            let puzzle = puzzle_of(&self.session);
            match event.clone() {
                Event::Dealt => {
                    self.tiles = Tiles::of(puzzle, Some(News::NewWord { passed: passed.clone() }));
                    self.typed.clear();
                    self.refusal = None;
                    self.deals += 1;
                }
                Event::Judged(play, verdict) => self.tiles.judged(play, verdict, puzzle, world.has_touch_keyboard),
                Event::Deferred => self.tiles.news = Some(News::Deferred),
                Event::NearMiss => self.tiles.news = Some(News::NearMiss),
                Event::Guessed(..) => {}
            }
            self.news = Some(event);
        }
        if let Some(hand) = self.session.hand()
            && hand.outcome().is_some()
        {
            self.last_ended = Some(hand.play.clone());
        }
    }

    fn forget_news(&mut self) {
        self.news = None;
        self.refusal = None;
        self.tiles.news = None;
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = list_runs::KEYS;

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let before = self.session.run().clone();
        let mut effects = Vec::new();
        match action {
            Action::Tiles(input) => self.take_tiles(input, world),
            Action::Guess(input) => self.take_guess(input, world),
            Action::Play(action) => {
                if self.start.is_sent_word && action == list_run::Action::Quit && !before.has_marks() {
                    effects.push(self.offer_back("You gave up on the word."));
                }
                self.play(action, world);
            }
            Action::Replace(run) => effects = self.replace(*run, world),
            Action::Restart => effects = self.replace(before.restarted(), world),
            // Turns and points are only fair among those who were there from the start.
            Action::SetPlayers(names) if before.has_marks() && names.len() != self.session.totals().len() => {
                effects = self.replace(before.restarted().with_players(names), world);
            }
            Action::SetPlayers(names) => self.play(list_run::Action::SetPlayers(names), world),
            Action::SetPupil(name) => {
                effects.push(Effect::Store(vec![preferences::set_pupil(&clipped(&name, MAX_TYPED_NAME))]));
                self.pupil = name;
            }
            Action::SetPicture(picture) => {
                self.picture = picture;
                effects.push(self.set_address());
            }
            Action::SaveList => {
                let (name, change) = saved_lists::save_beside(&world.store, &Source::of(&self.start.list));
                effects.extend([Effect::Store(vec![change]), Effect::Then(Action::ListSaved(name))]);
            }
            Action::ListSaved(name) => self.saved_as = Some((name, !world.store.cannot_save(&[saved_lists::KEYS]))),
        }
        if *self.session.run() != before {
            effects.push(self.save(world));
        }
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        if let Some(run) = list_runs::load(&world.store, self.start.game, &self.start.id) {
            self.play(list_run::Action::Resume(run.into()), world);
        }
        Vec::new()
    }
}

//! A run's state on the page, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    browser::undo::Loss,
    rules::{
        Dice,
        list_run::{self, Event, Play, Refusal, Run, Session},
        scramble::{Puzzle, Rack},
        words::Word,
    },
};

pub const NEAR_MISS: &str = "Nearly! Only the accents are wrong.";

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    /// What is typed, in either game.
    pub rack: Rack,
    /// The last thing to have happened to the word in hand.
    pub news: Option<Event>,
    pub refusal: Option<Refusal>,
    /// The last word to have ended, for "How it works".
    pub last_ended: Option<Play>,
    /// The open word that was passed over for the one in hand.
    pub passed: Option<Word>,
    pub loss: Option<Rc<Loss<Run>>>,
    /// How many words have been dealt, and how many times this tab has changed the run.
    pub deals: usize,
    pub edits: usize,
    /// On a touch screen, a wrong answer cannot be typed over, so it is cleared.
    clears_wrong_answers: bool,
    dice: Dice,
}

pub enum Action {
    Type(String),
    Tap(usize),
    Submit,
    /// What one key has typed in hangman.
    Stroke(String),
    Play(list_run::Action),
    /// Puts another run in this one's place. A default one starts again.
    Replace(Box<Run>),
}

impl State {
    pub fn new(session: Session, clears_wrong_answers: bool, dice: Dice) -> Self {
        // The first word is saved as it is dealt, so that a reload cannot swap it.
        Self {
            rack: puzzle_of(&session).map(Rack::of).unwrap_or_default(),
            session: session.into(),
            passed: None,
            news: None,
            refusal: None,
            last_ended: None,
            loss: None,
            deals: 0,
            edits: 1,
            clears_wrong_answers,
            dice,
        }
    }

    fn play(&mut self, action: list_run::Action) {
        let before = self.session.run().clone();
        let is_from_elsewhere = matches!(action, list_run::Action::Resume(_));
        if !matches!(
            action,
            list_run::Action::ReceiveValidWords(_) | list_run::Action::Resume(_) | list_run::Action::SetPlayers(_)
        ) {
            self.news = None;
            self.refusal = None;
        }
        if action == list_run::Action::Reshuffle {
            self.rack.forget_taps();
        }
        let open = puzzle_of(&self.session).filter(|puzzle| puzzle.ending().is_none());
        let passed = open.filter(|_| action == list_run::Action::Next).map(|puzzle| puzzle.entry().word.clone());
        for event in Rc::make_mut(&mut self.session).act(action, &mut self.dice) {
            match (&event, puzzle_of(&self.session)) {
                (Event::Dealt, puzzle) => {
                    self.rack = puzzle.map(Rack::of).unwrap_or_default();
                    self.passed = passed.clone();
                    self.refusal = None;
                    self.deals = self.deals + 1;
                }
                (&Event::Judged(_, verdict), Some(puzzle)) => {
                    self.rack.follow(verdict, puzzle, self.clears_wrong_answers)
                }
                _ => {}
            }
            self.news = Some(event);
        }
        if let Some(hand) = self.session.hand().filter(|hand| hand.outcome().is_some()) {
            self.last_ended = Some(hand.play.clone());
        }
        self.edits += usize::from(!is_from_elsewhere && *self.session.run() != before);
    }

    fn enter(&mut self, text: &str) {
        match self.session.read(text) {
            Ok(action) => action.into_iter().for_each(|action| self.play(action)),
            Err(refusal) => {
                self.news = None;
                self.refusal = Some(refusal);
            }
        }
    }
}

fn puzzle_of(session: &Session) -> Option<&Puzzle> {
    if let Play::Scramble(puzzle) = &session.hand()?.play { Some(puzzle) } else { None }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match (action, puzzle_of(&state.session)) {
            (Action::Type(text), _) => state.rack.typed = text,
            (Action::Tap(tile), Some(puzzle)) => state.rack.tap(tile, puzzle),
            (Action::Tap(_), None) => {}
            (Action::Submit, puzzle) => {
                let answer = puzzle.map_or(state.rack.typed.as_str(), |puzzle| state.rack.answer(puzzle)).to_string();
                state.enter(&answer);
                if matches!(state.news, Some(Event::Guessed(..))) {
                    state.rack = Rack::default();
                }
            }
            (Action::Stroke(text), _) => state.enter(&text),
            (Action::Play(action), _) => state.play(action),
            (Action::Replace(run), _) => {
                let session = &state.session;
                if session.run().summary.is_under_way || session.report().is_some() {
                    state.loss = Some(Loss::new("Your answers so far were put aside.", session.run().clone()).into());
                }
                state.play(list_run::Action::Resume(run));
                state.news = None;
                state.edits = state.edits + 1;
            }
        }
        self
    }
}

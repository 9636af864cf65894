//! The scramble page's state, and the actions on it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::Reducible;

use crate::{
    browser::{clock, undo::Loss},
    rules::{
        Dice,
        scramble::{self, Event, Guess, GuessError, Move, Puzzle, Rack, Session, Verdict},
        words::Word,
    },
    store::saved::Saved,
};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    Word(Puzzle),
    /// The date of a daily puzzle.
    Day(i32),
}

impl Saved for Lost {
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        match self {
            Self::Word(puzzle) => puzzle.is_sound(),
            Self::Day(_) => true,
        }
    }
}

/// The last thing worth saying about the puzzle in hand.
#[derive(Clone, PartialEq, Eq)]
pub enum News {
    NewWord {
        /// The open word that was passed over for it.
        passed: Option<Word>,
    },
    Judged(Move, Verdict),
    Deferred,
    Refused(GuessError),
}

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    pub rack: Rack,
    pub news: Option<News>,
    /// How many times this tab has changed the progress.
    pub edits: usize,
    /// The last word to have been put aside, and the last daily puzzle.
    pub loss: Option<Rc<Loss<Lost>>>,
    pub lost_day: Option<Rc<Loss<Lost>>>,
    /// On a touch screen, a wrong answer cannot be typed over, so it is cleared.
    clears_wrong_answers: bool,
    dice: Dice,
}

pub enum Action {
    Type(String),
    Tap(usize),
    Submit,
    Play(scramble::Action),
}

impl State {
    pub fn new(session: Session, clears_wrong_answers: bool, dice: Dice) -> Self {
        Self {
            rack: session.puzzle().map(Rack::of).unwrap_or_default(),
            session: session.into(),
            news: None,
            edits: 0,
            loss: None,
            lost_day: None,
            clears_wrong_answers,
            dice,
        }
    }

    pub fn play(&mut self, action: scramble::Action) {
        let is_next = action == scramble::Action::Next;
        let is_reshuffle = action == scramble::Action::Reshuffle;
        let before = self.session.puzzle().map(|puzzle| puzzle.entry().word.clone());
        let events = Rc::make_mut(&mut self.session).act(action, &mut self.dice);
        let passed = before.filter(|_| matches!(events.first(), Some(Event::Judged(Move::Quit, _))));
        let puzzle = self.session.puzzle();
        for event in events {
            match event {
                Event::PuzzleChanged => {
                    self.rack = puzzle.map(Rack::of).unwrap_or_default();
                    self.news = is_next.then(|| News::NewWord { passed: passed.clone() });
                }
                Event::Judged(play, verdict) => {
                    puzzle.into_iter().for_each(|puzzle| self.rack.follow(verdict, puzzle, self.clears_wrong_answers));
                    self.news = Some(News::Judged(play, verdict));
                }
                Event::Deferred => self.news = Some(News::Deferred),
                Event::WordPutAside(puzzle) => {
                    let loss = Loss::new("The word that you were solving was put aside.", Lost::Word(puzzle));
                    self.loss = Some(loss.labelled("Bring it back").into());
                }
                Event::DayPutAside(day) => {
                    let loss =
                        Loss::new(format!("The daily word of {} is not finished.", clock::date(day)), Lost::Day(day));
                    self.lost_day = Some(loss.labelled("Finish it").into());
                }
                Event::Played => self.edits += 1,
            }
        }
        if is_reshuffle {
            self.rack.forget_taps();
            self.news = None;
        }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match (action, state.session.puzzle()) {
            (Action::Type(text), _) => state.rack.typed = text,
            (Action::Tap(tile), Some(puzzle)) => state.rack.tap(tile, puzzle),
            (Action::Submit, Some(puzzle)) => match Guess::read(state.rack.answer(puzzle), puzzle) {
                Ok(guess) => state.play(scramble::Action::Guess(guess)),
                Err(error) => state.news = Some(News::Refused(error)),
            },
            (Action::Tap(_) | Action::Submit, None) => {}
            (Action::Play(action), _) => state.play(action),
        }
        self
    }
}

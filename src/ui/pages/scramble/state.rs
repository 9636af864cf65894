//! The scramble page's state, and the actions on it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::Reducible;

use crate::{
    browser::{clock, undo::Loss},
    games::{
        Dice,
        saved::Saved,
        scramble::{self, Event, Guess, GuessError, Move, Puzzle, Rack, Session, Verdict},
    },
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
    NewWord,
    Judged(Move, Verdict),
    Deferred,
    Refused(GuessError),
    Copied(bool),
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
    Copied(bool),
}

impl State {
    pub fn new(session: Session, clears_wrong_answers: bool, dice: Dice) -> Self {
        Self {
            session: session.into(),
            rack: Rack::default(),
            news: None,
            edits: 0,
            loss: None,
            lost_day: None,
            clears_wrong_answers,
            dice,
        }
    }

    pub fn play(&mut self, action: scramble::Action) {
        let (is_next, is_reshuffle) = (action == scramble::Action::Next, action == scramble::Action::Reshuffle);
        for event in Rc::make_mut(&mut self.session).act(action, &mut self.dice) {
            match event {
                Event::PuzzleChanged => (self.rack, self.news) = (Rack::default(), is_next.then_some(News::NewWord)),
                Event::Judged(play, verdict) => {
                    if self.clears_wrong_answers && matches!(verdict, Verdict::OtherWord { .. } | Verdict::Wrong) {
                        self.rack = Rack::default();
                    }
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
            (Action::Tap(tile), Some(puzzle)) => state.rack.tap(tile, &puzzle.entry().word, &puzzle.tiles()),
            (Action::Submit, Some(puzzle)) => match Guess::read(&state.rack.typed, puzzle) {
                Ok(guess) => state.play(scramble::Action::Guess(guess)),
                Err(error) => state.news = Some(News::Refused(error)),
            },
            (Action::Tap(_) | Action::Submit, None) => {}
            (Action::Play(action), _) => state.play(action),
            (Action::Copied(succeeded), _) => state.news = Some(News::Copied(succeeded)),
        }
        self
    }
}

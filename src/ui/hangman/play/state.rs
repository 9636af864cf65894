//! The state of a match on the page, and the actions on it.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::{
    Dice,
    hangman::{self, Event, Guess, Match, MatchError, Outcome, Phase, Refusal, Session, read_guess, read_length},
};

/// Where the choice of a length starts.
pub const USUAL_LENGTH: usize = 5;

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    /// What is typed in the phase's field: a length, or a guess at the whole word.
    pub typed: String,
    /// The last guess of this phase, and what came of it.
    pub last_guess: Option<(Guess, Outcome)>,
    pub refusal: Option<Refusal>,
    /// How many phases have begun.
    pub phases: usize,
    /// How many times this tab has changed the match.
    pub edits: usize,
    dice: Dice,
}

pub enum Action {
    Type(String),
    AskTypedLength,
    GuessTypedWord,
    GuessKey(String),
    Play(hangman::Action),
}

/// What each phase that has a field is drawn from.
#[derive(PartialEq, Properties)]
pub struct TurnProps {
    pub session: Rc<Session>,
    pub typed: AttrValue,
    pub is_refused: bool,
    pub on_action: Callback<Action>,
    pub turn_ref: NodeRef,
}

impl State {
    pub fn new(game: Match, dice: Dice) -> Self {
        let typed = first_text(&game);
        let session = Session::new(game).into();
        Self { session, typed, last_guess: None, refusal: None, phases: 0, edits: 0, dice }
    }

    /// The session's action for one of the page's. Typing has none.
    fn read(&mut self, action: Action) -> Result<Option<hangman::Action>, MatchError> {
        Ok(Some(match action {
            Action::Type(text) => {
                self.typed = text;
                return Ok(None);
            }
            Action::AskTypedLength => hangman::Action::AskLength(read_length(&self.typed)?),
            Action::GuessTypedWord => {
                let guess = self.guess(&self.typed)?;
                self.typed.clear();
                hangman::Action::Guess(guess)
            }
            Action::GuessKey(key) => hangman::Action::Guess(self.guess(&key)?),
            Action::Play(action) => action,
        }))
    }

    fn guess(&self, text: &str) -> Result<Guess, MatchError> {
        let Phase::Guessing(live) = self.session.game().phase() else { return Err(MatchError::WrongPhase) };
        read_guess(&live.round, text)
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Guessed { guess, outcome, .. } => self.last_guess = Some((guess, outcome)),
            Event::PhaseBegan => {
                self.typed = first_text(self.session.game());
                self.last_guess = None;
                self.phases = self.phases + 1;
            }
            Event::Played => self.edits += 1,
            Event::Refused(refusal) => self.refusal = Some(refusal),
        }
    }
}

/// What the field holds as a phase begins.
fn first_text(game: &Match) -> String {
    if *game.phase() == Phase::Length { USUAL_LENGTH.to_string() } else { String::new() }
}

impl Reducible for State {
    /// With the time at which it was taken.
    type Action = (Action, u64);

    fn reduce(mut self: Rc<Self>, (action, now): (Action, u64)) -> Rc<Self> {
        use hangman::Action::{CatchUp, LetComputerGuess, ReceiveValidWords, ReceiveWords};

        let state = Rc::make_mut(&mut self);
        // A refusal stands until its reader does something else.
        if !matches!(action, Action::Play(CatchUp(_) | LetComputerGuess | ReceiveValidWords(_) | ReceiveWords(_))) {
            state.refusal = None;
        }
        let events = match state.read(action) {
            Ok(Some(action)) => Rc::make_mut(&mut state.session).act(action, now, &mut state.dice),
            Ok(None) => Vec::new(),
            // A key that came just after the last guess.
            Err(MatchError::WrongPhase) => Vec::new(),
            Err(error) => vec![Event::Refused(Refusal::Move(error))],
        };
        events.into_iter().for_each(|event| state.note(event));
        self
    }
}

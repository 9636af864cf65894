//! The Nim page's state, and the actions on it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::Reducible;

use crate::{
    browser::undo::Loss,
    rules::{
        Dice,
        nim::{self, Console, Game, Question, Refusal, Stored, Tally, script::describe_piles},
    },
    store::saved::Saved,
};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    Game(Stored),
    Tally(Tally),
}

impl Saved for Lost {
    const VERSION: u32 = 1;
}

#[derive(Clone)]
pub struct State {
    pub console: Rc<Console>,
    pub typed: String,
    pub refusal: Option<Refusal>,
    pub shows_hint: bool,
    /// How many times this tab has played.
    pub edits: usize,
    /// The last game or tally to have been put aside.
    pub loss: Option<Rc<Loss<Lost>>>,
    dice: Dice,
}

pub enum Action {
    Type(String),
    Enter,
    Play(nim::Action),
    Hint,
    /// Takes up what another tab has saved.
    Load(Console),
    Restore(Lost),
}

impl State {
    pub fn new(console: Console, dice: Dice) -> Self {
        Self {
            console: console.into(),
            typed: String::new(),
            refusal: None,
            shows_hint: false,
            edits: 0,
            loss: None,
            dice,
        }
    }

    pub fn play(&mut self, action: nim::Action) {
        let has_moves = self.console.can_undo() || self.console.can_redo();
        match &action {
            nim::Action::Start(game) if has_moves || !self.has_set_up_of(game) => self.put_game_aside(),
            nim::Action::PutAside | nim::Action::SetOpponent(_) | nim::Action::UseCoreRules if has_moves => {
                self.put_game_aside()
            }
            nim::Action::ResetTally if self.console.tally() != Tally::default() => {
                let loss = Loss::new("The tally was reset.", Lost::Tally(self.console.tally()));
                self.loss = Some(loss.into());
            }
            _ => {}
        }
        let result = Rc::make_mut(&mut self.console).act(action, &mut self.dice);
        self.note(result);
    }

    /// Puts any game aside, and plays by the core rules with a link's answers.
    pub fn replay(&mut self, answers: &[String]) {
        self.play(nim::Action::UseCoreRules);
        for line in answers {
            let result = Rc::make_mut(&mut self.console).enter(line, &mut self.dice);
            self.note(result);
        }
    }

    fn has_set_up_of(&self, other: &Game) -> bool {
        self.console.game().is_some_and(|game| game.restarted() == other.restarted())
    }

    fn put_game_aside(&mut self) {
        if let (Question::Move, Some(game)) = (self.console.question(), self.console.game()) {
            let message = format!("Your game was put aside, with {} left.", describe_piles(game.piles()));
            self.loss =
                Some(Loss::new(message, Lost::Game(Stored::of(&self.console))).labelled("Bring it back").into());
        }
    }

    fn load(&mut self, other: Console) {
        let moves_here = self.console.game().map_or(0, |game| game.moves().len());
        let goes_on = |game: &Game| self.has_set_up_of(game) && (game.moves().len() >= moves_here || other.can_redo());
        if !other.game().is_some_and(goes_on) {
            self.put_game_aside();
        }
        self.console = other.into();
        self.shows_hint = false;
    }

    /// What has been won since is kept.
    fn restore(&mut self, lost: Lost) {
        let stored = match lost {
            Lost::Game(game) => {
                self.put_game_aside();
                game.after(self.console.tally())
            }
            Lost::Tally(tally) => Stored::of(&self.console).counting(tally),
        };
        if let Some(console) = stored.resume() {
            self.console = console.into();
            self.note(Ok(()));
        }
    }

    fn note(&mut self, result: Result<(), Refusal>) {
        self.refusal = result.err();
        self.shows_hint = false;
        self.edits += 1;
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Type(text) => state.typed = text,
            Action::Enter => {
                let result = Rc::make_mut(&mut state.console).enter(&state.typed, &mut state.dice);
                if result.is_ok() {
                    state.typed.clear();
                }
                state.note(result);
            }
            Action::Play(action) => state.play(action),
            Action::Hint => state.shows_hint = true,
            Action::Load(console) => state.load(console),
            Action::Restore(lost) => state.restore(lost),
        }
        self
    }
}

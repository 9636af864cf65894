//! A match in play. It is saved after each move, and follows the moves of other tabs.

use std::rc::Rc;

use games::hangman::{self, Event, Match, Phase, Referee, read_length};

use crate::{
    Effect, Effects, PageState, World,
    guessing::{Guessing, Input, News},
    store::matches,
};

/// Where the choice of a length starts.
pub const USUAL_LENGTH: usize = 5;
const THINKING_MS: u32 = 700;

#[derive(Clone)]
pub struct Table {
    pub referee: Rc<Referee>,
    /// Its field takes the word's length too, and its refusal is that of any phase.
    pub guessing: Guessing,
    /// How many phases have begun.
    pub phases: usize,
    /// Whether another tab has deleted the match, which must then not be saved back.
    pub is_deleted: bool,
}

pub enum Action {
    Input(Input),
    AskTypedLength,
    Play(hangman::Action),
}

impl Table {
    pub fn open(game: Match, world: &World) -> (Self, Effects<Action>) {
        let guessing = new_phase(&game);
        let table = Self { referee: Referee::new(game).into(), guessing, phases: 0, is_deleted: false };
        let effects = Vec::from_iter(table.let_computer_guess(world));
        (table, effects)
    }

    /// The referee's action for one of the page's. Typing has none.
    fn read(&mut self, action: Action) -> Option<hangman::Action> {
        let game = self.referee.game();
        match (action, game.phase()) {
            (Action::Input(input), Phase::Guessing(open)) => {
                let keys = game.alphabet().keys_for(open.puzzle.round.word());
                return self.guessing.take(input, &open.puzzle, &keys).map(hangman::Action::Play);
            }
            (Action::Input(Input::Type(text)), _) => self.guessing.typed = text,
            // A key may come just after the last guess.
            (Action::Input(_), _) => {}
            (Action::AskTypedLength, _) => match read_length(&self.guessing.typed) {
                Ok(length) => return Some(hangman::Action::AskLength(length)),
                Err(error) => self.guessing.refusal = Some(error.to_string()),
            },
            (Action::Play(action), _) => return Some(action),
        }
        None
    }

    fn play(&mut self, action: hangman::Action, world: &mut World) -> Effects<Action> {
        let mut effects = Vec::new();
        for event in Rc::make_mut(&mut self.referee).act(action, world.now, &mut world.dice) {
            let game = self.referee.game();
            match event {
                Event::Guessed(guess, outcome) => self.guessing.news = Some(News::Guessed(guess, outcome)),
                Event::PhaseBegan => {
                    self.guessing = Guessing { refusal: self.guessing.refusal.take(), ..new_phase(game) };
                    self.phases += 1;
                }
                Event::Played => {
                    let notes = matches::set_shown(Some(game.id()));
                    effects.push(Effect::Store([matches::save(&world.store, game), notes].concat()));
                }
                Event::Refused(refusal) => self.guessing.refusal = Some(refusal.to_string()),
            }
        }
        effects.extend(self.let_computer_guess(world));
        effects
    }

    fn let_computer_guess(&self, world: &World) -> Option<Effect<Action>> {
        let pause = if world.prefers_reduced_motion { 0 } else { THINKING_MS };
        self.referee
            .is_computers_guess()
            .then_some(Effect::After(pause, Action::Play(hangman::Action::LetComputerGuess)))
    }

    /// Returns `None` if the match is no longer stored.
    fn take_up_stored(&mut self, world: &mut World) -> Option<Effects<Action>> {
        let stored = matches::load(&world.store, self.referee.game().id().as_str())?;
        Some(self.play(hangman::Action::CatchUp(stored.into()), world))
    }
}

fn new_phase(game: &Match) -> Guessing {
    let typed = if *game.phase() == Phase::Length { USUAL_LENGTH.to_string() } else { String::new() };
    Guessing { typed, ..Guessing::default() }
}

impl PageState for Table {
    type Action = Action;

    const WATCHED: &'static [&'static str] = matches::PREFIXES;

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        use hangman::Action::{LetComputerGuess, ReceiveValidWords, ReceiveWords, Type};

        let is_word_data = matches!(action, Action::Play(ReceiveValidWords(_) | ReceiveWords(_)));
        let is_typing = matches!(action, Action::Input(Input::Type(_)) | Action::Play(Type(_)));
        // A refusal stands until its reader does something else.
        if !is_word_data && !matches!(action, Action::Play(LetComputerGuess)) {
            self.guessing.refusal = None;
        }
        let mut effects = Vec::new();
        // A tab that was asleep may have missed the news of a move in another.
        if !is_word_data && !is_typing {
            effects = self.take_up_stored(world).unwrap_or_default();
        }
        if let Some(action) = self.read(action) {
            effects.extend(self.play(action, world));
        }
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        let effects = self.take_up_stored(world);
        self.is_deleted = effects.is_none();
        effects.unwrap_or_default()
    }
}

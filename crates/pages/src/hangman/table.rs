//! A match in play. It is saved after each move, and follows the moves of other tabs.

use std::rc::Rc;

use games::{
    hangman,
    hangman::{Event, Guess, Match, MatchError, Outcome, Phase, Refusal, Session, read_guess, read_length},
    words::Entry,
};

use crate::{
    guessing::Input,
    page::{Effect, Effects, PageState, World},
    store::{Store, first_release, list_runs, matches},
};

/// Where the choice of a length starts.
pub const USUAL_LENGTH: usize = 5;
const THINKING_MS: u32 = 700;

#[derive(Clone)]
pub struct Table {
    pub session: Rc<Session>,
    /// What is typed in the phase's field: a length, or a guess at the whole word.
    pub typed: String,
    /// The last guess of this phase, and what came of it.
    pub last_guess: Option<(Guess, Outcome)>,
    pub refusal: Option<Refusal>,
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

/// The user's own words that a match goes by, in place of the dictionary. The computer sets them, if its match asks
/// for that. With no computer, they are the words that get no warning about their spelling.
pub fn own_words(store: &Store, game: &Match) -> Option<Vec<Entry>> {
    match game.setup().computer {
        None => Some(list_runs::lists(store).into_iter().flat_map(|list| list.entries).collect()),
        Some(computer) if computer.own_list => Some(first_release::match_list(store)?.entries),
        Some(_) => None,
    }
}

impl Table {
    pub fn open(game: Match, world: &World) -> (Self, Effects<Action>) {
        let typed = first_text(&game);
        let session = Session::new(game).into();
        let table = Self { session, typed, last_guess: None, refusal: None, phases: 0, is_deleted: false };
        let effects = Vec::from_iter(table.let_computer_guess(world));
        (table, effects)
    }

    /// The session's action for one of the page's. Typing has none.
    fn read(&mut self, action: Action) -> Result<Option<hangman::Action>, MatchError> {
        Ok(Some(match action {
            Action::Input(Input::Type(text)) => {
                self.typed = text;
                return Ok(None);
            }
            Action::Input(Input::Submit) => {
                let guess = self.guess(&self.typed)?;
                self.typed.clear();
                hangman::Action::Guess(guess)
            }
            Action::Input(Input::Stroke(key)) => hangman::Action::Guess(self.guess(&key)?),
            Action::Input(Input::Key(letter)) => hangman::Action::Guess(Guess::Letter(letter)),
            Action::Input(Input::Hint) => hangman::Action::ShowHint,
            Action::AskTypedLength => hangman::Action::AskLength(read_length(&self.typed)?),
            Action::Play(action) => action,
        }))
    }

    fn guess(&self, text: &str) -> Result<Guess, MatchError> {
        let Phase::Guessing(live) = self.session.game().phase() else { return Err(MatchError::WrongPhase) };
        read_guess(&live.round, text)
    }

    fn play(&mut self, action: hangman::Action, world: &mut World) -> Effects<Action> {
        let mut effects = Vec::new();
        for event in Rc::make_mut(&mut self.session).act(action, world.now, &mut world.dice) {
            let game = self.session.game();
            match event {
                Event::Guessed { guess, outcome, .. } => self.last_guess = Some((guess, outcome)),
                Event::PhaseBegan => {
                    self.typed = first_text(game);
                    self.last_guess = None;
                    self.phases += 1;
                }
                Event::Played => {
                    let notes = matches::set_shown(Some(game.id()));
                    effects.push(Effect::Store([matches::save(&world.store, game), notes].concat()));
                }
                Event::Refused(refusal) => self.refusal = Some(refusal),
            }
        }
        effects.extend(self.let_computer_guess(world));
        effects
    }

    fn let_computer_guess(&self, world: &World) -> Option<Effect<Action>> {
        let pause = if world.prefers_reduced_motion { 0 } else { THINKING_MS };
        self.session
            .is_computers_guess()
            .then_some(Effect::After(pause, Action::Play(hangman::Action::LetComputerGuess)))
    }

    /// There are no effects if the match is no longer stored.
    fn take_up_stored(&mut self, world: &mut World) -> Option<Effects<Action>> {
        let stored = matches::load(&world.store, self.session.game().id().as_str())?;
        Some(self.play(hangman::Action::CatchUp(stored.into()), world))
    }
}

/// What the field holds as a phase begins.
fn first_text(game: &Match) -> String {
    if *game.phase() == Phase::Length { USUAL_LENGTH.to_string() } else { String::new() }
}

impl PageState for Table {
    type Action = Action;

    const WATCHED: &'static [&'static str] = matches::WITH_ROUNDS;

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        use hangman::Action::{LetComputerGuess, ReceiveValidWords, ReceiveWords, Type};

        let is_word_data = matches!(action, Action::Play(ReceiveValidWords(_) | ReceiveWords(_)));
        let is_typing = matches!(action, Action::Input(Input::Type(_)) | Action::Play(Type(_)));
        // A refusal stands until its reader does something else.
        if !is_word_data && !matches!(action, Action::Play(LetComputerGuess)) {
            self.refusal = None;
        }
        let mut effects = Vec::new();
        // A tab that was asleep may have missed the news of a move in another.
        if !is_word_data && !is_typing {
            effects = self.take_up_stored(world).unwrap_or_default();
        }
        match self.read(action) {
            Ok(Some(action)) => effects.extend(self.play(action, world)),
            // A key may come just after the last guess.
            Ok(None) | Err(MatchError::WrongPhase) => {}
            Err(error) => self.refusal = Some(Refusal::Move(error)),
        }
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        let effects = self.take_up_stored(world);
        self.is_deleted = effects.is_none();
        effects.unwrap_or_default()
    }
}

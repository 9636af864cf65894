//! A free game of Nim, which the stones and the console both play.

use std::rc::Rc;

use games::{
    Dice,
    nim::{self, Console, Game, Question, Refusal, SavedSeries, Tally, script::describe_piles},
};
use serde::{Deserialize, Serialize};
use site::Route;
use text::read_list;

use super::variant;
use crate::{
    Effect, Effects, Link, PageState, World, fits_in_link, parameters,
    store::{Saved, Store, Undoable, keys::NIM},
};

const ROUTE: &str = Route::Nim.path();
const TOO_LONG: &str = "The link’s answers are past the limit of 2,000 bytes.";

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    Game(SavedSeries),
    Tally(Tally),
}

impl Saved for Lost {}

#[derive(Clone, Default)]
pub struct State {
    pub console: Rc<Console>,
    pub typed: String,
    pub refusal: Option<Refusal>,
    pub shows_hint: bool,
    /// What was wrong with the link, until something is played.
    pub link_problem: Option<String>,
}

pub enum Action {
    Type(String),
    Enter,
    Play(nim::Action),
    Hint,
    Restore(Lost),
}

pub fn saved_console(store: &Store) -> Console {
    NIM.load(store).as_ref().and_then(SavedSeries::resume).unwrap_or_default()
}

impl State {
    /// Resumes the saved game, unless the link starts another or gives answers to play.
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, problems) = link.read::<parameters::Nim>();
        let mut state = Self { console: saved_console(&world.store).into(), ..Self::default() };
        if link.is_to_a_step() {
            state.link_problem = given.answers.filter(|answers| !fits_in_link(answers)).map(|_| TOO_LONG.into());
            return (state, Vec::new());
        }
        let mut effects = Vec::new();
        let mut has_played = false;
        match variant::linked_game(&given, &problems) {
            Ok(Some(game)) => {
                effects.extend(state.play(nim::Action::Start(game), &mut world.dice));
                has_played = true;
            }
            Ok(None) => {}
            Err(problem) => state.link_problem = Some(problem),
        }
        match given.answers {
            Some(answers) if fits_in_link(&answers) => {
                effects.extend(state.play(nim::Action::UseCoreRules, &mut world.dice));
                for line in read_list(&answers) {
                    state.refusal = Rc::make_mut(&mut state.console).enter(&line, &mut world.dice).err();
                }
                has_played = true;
            }
            Some(_) => _ = state.link_problem.get_or_insert(TOO_LONG.into()),
            None => {}
        }
        if has_played {
            // A reload should resume this game, and not start it again.
            effects.extend([state.save(), Effect::SetAddress(Route::Nim.fragment())]);
        }
        (state, effects)
    }

    /// Returns the offer to undo it, if it puts something aside.
    fn play(&mut self, action: nim::Action, dice: &mut Dice) -> Option<Effect<Action>> {
        let has_moves = self.console.can_undo() || self.console.can_redo();
        let tally = self.console.tally();
        let offer = match &action {
            nim::Action::Start(game) if has_moves || !self.has_set_up_of(game) => self.offer_game_back(),
            nim::Action::PutAside | nim::Action::SetOpponent(_) | nim::Action::UseCoreRules if has_moves => {
                self.offer_game_back()
            }
            nim::Action::ResetTally if tally != Tally::default() => {
                Some(Effect::undo(ROUTE, "The tally was reset.", &Lost::Tally(tally)))
            }
            _ => None,
        };
        self.refusal = Rc::make_mut(&mut self.console).act(action, dice).err();
        offer
    }

    fn has_set_up_of(&self, other: &Game) -> bool {
        self.console.game().is_some_and(|game| game.restarted() == other.restarted())
    }

    fn offer_game_back(&self) -> Option<Effect<Action>> {
        let (Question::Move, Some(game)) = (self.console.question(), self.console.game()) else { return None };
        let message = format!("Your game was put aside, with {} left.", describe_piles(game.piles()));
        let undoable = Undoable::new(ROUTE, &message, &Lost::Game(SavedSeries::of(&self.console)));
        Some(Effect::OfferUndo(undoable.labelled("Bring it back")))
    }

    /// What has been won since is kept.
    fn restore(&mut self, lost: Lost) -> Option<Effect<Action>> {
        let (stored, offer) = match lost {
            Lost::Game(game) => (game.after(self.console.tally()), self.offer_game_back()),
            Lost::Tally(tally) => (SavedSeries::of(&self.console).counting(tally), None),
        };
        self.console = stored.resume()?.into();
        self.refusal = None;
        offer
    }

    /// Whatever is worth saving also outdates the hint and the link.
    fn save(&mut self) -> Effect<Action> {
        self.shows_hint = false;
        self.link_problem = None;
        Effect::Store(vec![NIM.save(&SavedSeries::of(&self.console))])
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[NIM.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let mut effects = Vec::new();
        match action {
            Action::Type(text) => self.typed = text,
            Action::Hint => self.shows_hint = true,
            Action::Enter => {
                self.refusal = Rc::make_mut(&mut self.console).enter(&self.typed, &mut world.dice).err();
                if self.refusal.is_none() {
                    self.typed.clear();
                }
                effects.push(self.save());
            }
            Action::Play(action) => {
                effects.extend(self.play(action, &mut world.dice));
                effects.push(self.save());
            }
            Action::Restore(lost) => {
                effects.extend(self.restore(lost));
                effects.push(self.save());
            }
        }
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        let other = saved_console(&world.store);
        let moves_here = self.console.game().map_or(0, |game| game.moves().len());
        let goes_on = |game: &Game| self.has_set_up_of(game) && (game.moves().len() >= moves_here || other.can_redo());
        let offer = if other.game().is_some_and(goes_on) { None } else { self.offer_game_back() };
        self.console = other.into();
        self.shows_hint = false;
        Vec::from_iter(offer)
    }
}

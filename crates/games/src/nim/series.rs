//! A series of games: it takes an action, answers for the computer, and says what happened.

use super::{Game, Move, MoveError, Opponent, Options, PileError, Seat, Tally, strategy};
use crate::Dice;

/// What the series is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Piles,
    Move,
    Again,
    /// The series has ended.
    Nothing,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// Answers the question about stones, and keeps the options.
    SetPiles(Vec<u32>),
    Take(Move),
    PlayAgain,
    Stop,
    /// Takes back a person's last move, and the computer's answer to it.
    Undo,
    Redo,
    /// Puts aside any current game, and starts this one.
    Start(Game),
    /// Puts aside any current game, and asks for stones again.
    PutAside,
    /// Any current game starts again, against this opponent.
    SetOpponent(Opponent),
    UseCoreRules,
    ResetTally,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Began { piles: Vec<u32> },
    Took { seat: Seat, play: Move, left: u32 },
    Won(Seat),
    Undone { piles: Vec<u32> },
    PutAside,
    SeriesEnded,
}

/// Why an answer is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Piles(#[from] PileError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// ```
/// use games::{Dice, nim::{Action, Event, Move, Seat, Series}};
/// let mut series = Series::default();
/// let mut dice = Dice::new(1, 1);
/// series.act(Action::SetPiles(vec![3]), &mut dice).unwrap();
/// let events = series.act(Action::Take(Move { pile: 0, take: 2 }), &mut dice).unwrap();
/// assert_eq!(events.last(), Some(&Event::Won(Seat::You)));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Series {
    pub(super) options: Options,
    /// Whether the question about stones takes several sizes.
    pub(super) has_several_piles: bool,
    /// The tally before the current game, which can still be undone.
    pub(super) banked: Tally,
    /// The moves that were undone, with the next to redo last.
    pub(super) undone: Vec<Move>,
    game: Option<Game>,
    has_ended: bool,
}

impl Series {
    /// An action that does not answer the current question does nothing.
    /// A refused action costs no turn.
    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        let mut events = match (action, self.question()) {
            (Action::SetPiles(piles), Question::Piles | Question::Nothing) => {
                self.begin(Game::new(self.options, piles)?)
            }
            (Action::Take(play), Question::Move) => {
                let events = self.take(play)?;
                self.undone.clear();
                events
            }
            (Action::PlayAgain, Question::Again) | (Action::PutAside, _) => self.put_aside(),
            (Action::Stop, Question::Again) => self.stop(),
            (Action::Undo, _) => self.undo(),
            (Action::Redo, _) => self.redo()?,
            (Action::Start(game), _) => [self.put_aside(), self.begin(game)].concat(),
            (Action::SetOpponent(opponent), _) => self.set_opponent(opponent),
            (Action::UseCoreRules, _) => {
                self.options = Options::default();
                self.has_several_piles = false;
                self.put_aside()
            }
            (Action::ResetTally, question) => {
                // A finished game would count again.
                let events = if question == Question::Move { Vec::new() } else { self.put_aside() };
                self.banked = Tally::default();
                events
            }
            (Action::SetPiles(_) | Action::Take(_) | Action::PlayAgain | Action::Stop, _) => Vec::new(),
        };
        if let Some(play) = self.computers_move(dice) {
            events.extend(self.take(play)?);
        }
        Ok(events)
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn has_several_piles(&self) -> bool {
        self.has_several_piles
    }

    pub fn question(&self) -> Question {
        match &self.game {
            _ if self.has_ended => Question::Nothing,
            None => Question::Piles,
            Some(game) if game.winner().is_none() => Question::Move,
            Some(_) => Question::Again,
        }
    }

    pub fn tally(&self) -> Tally {
        self.game.as_ref().map_or(self.banked, |game| self.banked.with(game))
    }

    pub fn can_undo(&self) -> bool {
        let has_human_move =
            |game: &Game| (0..game.moves().len()).take(2).any(|index| !self.options.is_computer(game.mover(index)));
        self.game.as_ref().is_some_and(has_human_move)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn begin(&mut self, game: Game) -> Vec<Event> {
        let piles = game.piles().to_vec();
        self.options = game.options();
        self.has_several_piles = piles.len() > 1;
        self.game = Some(game);
        self.has_ended = false;
        vec![Event::Began { piles }]
    }

    /// Makes a move for whoever's turn it is.
    pub(super) fn take(&mut self, play: Move) -> Result<Vec<Event>, MoveError> {
        let Some(game) = &mut self.game else { return Ok(Vec::new()) };
        let seat = game.turn();
        game.play(play)?;
        let took = Event::Took { seat, play, left: game.piles()[play.pile] };
        Ok([took].into_iter().chain(game.winner().map(Event::Won)).collect())
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.winner().is_none() && self.options.is_computer(game.turn()))
    }

    fn computers_move(&self, dice: &mut Dice) -> Option<Move> {
        let piles = self.game.as_ref().filter(|_| self.is_computers_turn())?.piles();
        let rules = self.options.rules;
        Some(match self.options.opponent {
            Opponent::Casual => strategy::casual_move(piles, rules, dice),
            _ => strategy::perfect_move(piles, rules),
        })
    }

    fn put_aside(&mut self) -> Vec<Event> {
        self.banked = self.tally();
        self.game = None;
        self.has_ended = false;
        self.undone.clear();
        vec![Event::PutAside]
    }

    fn set_opponent(&mut self, opponent: Opponent) -> Vec<Event> {
        self.options.opponent = opponent;
        let again = self.game.as_ref().map(|game| Game::unchecked(self.options, game.start().into()));
        [self.put_aside(), again.map(|game| self.begin(game)).unwrap_or_default()].concat()
    }

    fn stop(&mut self) -> Vec<Event> {
        let mut events = self.put_aside();
        self.has_ended = true;
        events.push(Event::SeriesEnded);
        events
    }

    fn undo(&mut self) -> Vec<Event> {
        if !self.can_undo() {
            return Vec::new();
        }
        let Some(game) = &mut self.game else { return Vec::new() };
        while let Some(play) = game.undo() {
            self.undone.push(play);
            if !self.options.is_computer(game.turn()) {
                break;
            }
        }
        vec![Event::Undone { piles: game.piles().to_vec() }]
    }

    fn redo(&mut self) -> Result<Vec<Event>, MoveError> {
        let mut events = Vec::new();
        while let Some(play) = self.undone.pop() {
            events.extend(self.take(play)?);
            if !self.is_computers_turn() {
                break;
            }
        }
        Ok(events)
    }
}

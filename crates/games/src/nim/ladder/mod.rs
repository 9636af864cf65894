//! The ladder: twelve games of rising difficulty, each worth up to three stars.

mod levels;

pub use levels::{LEVELS, Level};
use serde::{Deserialize, Serialize};

use super::{Action as Play, Console, Game, Move, SavedSeries, Seat};
use crate::{Dice, Stars};

/// Each kind that a game has had costs it a star.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Help {
    hint: bool,
    undo: bool,
}

/// What is kept of the tries at a level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    game: SavedSeries,
    help: Help,
    record: Option<Stars>,
}

impl Attempt {
    /// The most stars that it has been won with.
    pub fn record(&self) -> Option<Stars> {
        self.record
    }

    /// The one with more stars. Where they are level, it is this one if it has a move in it.
    pub fn merged(self, other: Self) -> Self {
        if (other.record, !self.game.is_played()) > (self.record, false) { other } else { self }
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.game.resume().is_some_and(|console| console.game().is_some())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Take(Move),
    Hint,
    Undo,
    Restart,
    /// Takes up an attempt as it was left.
    Resume(Attempt),
}

/// A player's tries at one level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LadderGame {
    level: &'static Level,
    console: Console,
    help: Help,
    record: Option<Stars>,
}

impl LadderGame {
    pub fn new(level: &'static Level, dice: &mut Dice) -> Self {
        let mut ladder = Self { level, console: Console::default(), help: Help::default(), record: None };
        ladder.act(Action::Restart, dice);
        ladder
    }

    /// A move that the rules do not allow does nothing.
    pub fn act(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::Take(play) => _ = self.console.act(Play::Take(play), dice),
            Action::Hint => self.help.hint = true,
            Action::Undo => {
                self.help.undo |= self.console.can_undo();
                self.console.act(Play::Undo, dice).ok();
            }
            Action::Restart => {
                self.help = Help::default();
                self.console.act(Play::Start(self.level.game()), dice).ok();
            }
            Action::Resume(Attempt { game, help, record }) => {
                if let Some(console) = game.resume() {
                    self.console = console;
                    self.help = help;
                    self.record = record;
                }
            }
        }
        self.record = self.record.max(self.stars());
    }

    pub fn console(&self) -> &Console {
        &self.console
    }

    pub fn attempt(&self) -> Attempt {
        Attempt { game: SavedSeries::of(&self.console), help: self.help, record: self.record }
    }

    /// What the current game has earned, if it has been won.
    pub fn stars(&self) -> Option<Stars> {
        (self.console.game().and_then(Game::winner) == Some(Seat::You)).then(|| self.stars_at_stake())
    }

    /// What a win would earn now.
    pub fn stars_at_stake(&self) -> Stars {
        match self.help {
            Help { hint: false, undo: false } => Stars::Three,
            Help { hint: true, undo: true } => Stars::One,
            _ => Stars::Two,
        }
    }
}

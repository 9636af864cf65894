//! A console as it is saved.

use serde::{Deserialize, Serialize};

use super::{Console, Game, Move, Options, Tally};
use crate::games::saved::Saved;

/// The set-up and the moves, which are replayed on loading.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    options: Options,
    several_piles: bool,
    tally: Tally,
    /// Empty between games.
    piles: Vec<u32>,
    /// The moves made, and then those that were undone.
    moves: Vec<Move>,
    undone: usize,
}

impl Stored {
    pub fn of(console: &Console) -> Self {
        let (piles, moves) = console.game().map_or((&[][..], &[][..]), |game| (game.start(), game.moves()));
        Self {
            options: console.options,
            several_piles: console.has_several_piles,
            tally: console.banked,
            piles: piles.into(),
            moves: moves.iter().chain(console.undone.iter().rev()).copied().collect(),
            undone: console.undone.len(),
        }
    }

    /// The console as it was. There is none if the set-up or a move breaks the rules.
    pub fn resume(&self) -> Option<Console> {
        let mut console = Console {
            options: self.options,
            has_several_piles: self.several_piles,
            banked: self.tally,
            ..Console::default()
        };
        if self.piles.is_empty() {
            return Game::new(self.options, vec![1]).ok().map(|_| console);
        }
        let mut game = Game::new(self.options, self.piles.clone()).ok()?;
        console.announce(game.clone());
        self.moves.iter().try_for_each(|&play| game.play(play)).ok()?;
        let (made, undone) = self.moves.split_at(self.moves.len().checked_sub(self.undone)?);
        made.iter().try_for_each(|&play| console.apply(play)).ok()?;
        console.undone = undone.iter().rev().copied().collect();
        let awaits_computer = game.winner().is_none() && self.options.is_computer(game.turn());
        (!awaits_computer && !console.is_computers_turn()).then_some(console)
    }
}

impl Saved for Stored {
    fn is_sound(&self) -> bool {
        self.resume().is_some()
    }
}

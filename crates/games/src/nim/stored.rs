//! A series of games as it is saved.

use serde::{Deserialize, Serialize};

use super::{Console, Game, Move, Options, Session, Tally};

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
        let session = console.session();
        let (piles, moves) = session.game().map_or((&[][..], &[][..]), |game| (game.start(), game.moves()));
        Self {
            options: session.options,
            several_piles: session.has_several_piles,
            tally: session.banked,
            piles: piles.into(),
            moves: moves.iter().chain(session.undone.iter().rev()).copied().collect(),
            undone: session.undone.len(),
        }
    }

    /// The same game, after the games that `tally` counts.
    pub fn after(self, tally: Tally) -> Self {
        Self { tally, ..self }
    }

    /// The same series, with more games counted.
    pub fn counting(self, more: Tally) -> Self {
        Self { tally: self.tally.plus(more), ..self }
    }

    /// The console as it was. There is none if the set-up or a move breaks the rules.
    pub fn resume(&self) -> Option<Console> {
        let mut session = Session::default();
        session.options = self.options;
        session.has_several_piles = self.several_piles;
        session.banked = self.tally;
        if self.piles.is_empty() {
            let allows_a_game = Game::new(self.options, vec![1]).is_ok();
            return allows_a_game.then(|| Console::after(session, Vec::new()));
        }

        let (made, undone) = self.moves.split_at(self.moves.len().checked_sub(self.undone)?);
        let mut events = session.begin(Game::new(self.options, self.piles.clone()).ok()?);
        for &play in made {
            events.extend(session.take(play).ok()?);
        }
        let mut redone = session.clone();
        for &play in undone {
            redone.take(play).ok()?;
        }
        session.undone = undone.iter().rev().copied().collect();
        (!session.is_computers_turn() && !redone.is_computers_turn()).then(|| Console::after(session, events))
    }
}

impl Stored {
    /// Whether a value that was read from outside could have come about here.
    pub fn obeys_rules(&self) -> bool {
        self.resume().is_some()
    }
}

//! A series of games as it is saved.

use serde::{Deserialize, Serialize};

use super::{Console, Game, Move, Options, Series, Tally};

/// The set-up and the moves, which are replayed on loading.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeries {
    options: Options,
    several_piles: bool,
    tally: Tally,
    /// Empty between games.
    piles: Vec<u32>,
    /// The moves made, and then those that were undone.
    moves: Vec<Move>,
    undone: usize,
}

impl SavedSeries {
    pub fn of(series: &Series) -> Self {
        let (piles, moves) = series.game().map_or((&[][..], &[][..]), |game| (game.start(), game.moves()));
        Self {
            options: series.options,
            several_piles: series.has_several_piles,
            tally: series.banked,
            piles: piles.into(),
            moves: moves.iter().chain(series.undone.iter().rev()).copied().collect(),
            undone: series.undone.len(),
        }
    }

    /// Whether a move has been made, or a game counted.
    pub fn is_played(&self) -> bool {
        !self.moves.is_empty() || self.tally != Tally::default()
    }

    /// The same game, after the games that `tally` counts.
    pub fn after(self, tally: Tally) -> Self {
        Self { tally, ..self }
    }

    /// The same series, with more games counted.
    pub fn counting(self, more: Tally) -> Self {
        Self { tally: self.tally.plus(more), ..self }
    }

    /// The console as it was. Returns `None` if the set-up or a move breaks the rules.
    pub fn resume(&self) -> Option<Console> {
        let mut series = Series::default();
        series.options = self.options;
        series.has_several_piles = self.several_piles;
        series.banked = self.tally;
        if self.piles.is_empty() {
            let allows_a_game = Game::new(self.options, vec![1]).is_ok();
            return allows_a_game.then(|| Console::after(series, Vec::new()));
        }

        let (made, undone) = self.moves.split_at(self.moves.len().checked_sub(self.undone)?);
        let mut events = series.begin(Game::new(self.options, self.piles.clone()).ok()?);
        for &play in made {
            events.extend(series.take(play).ok()?);
        }
        let mut redone = series.clone();
        for &play in undone {
            redone.take(play).ok()?;
        }
        series.undone = undone.iter().rev().copied().collect();
        (!series.is_computers_turn() && !redone.is_computers_turn()).then(|| Console::after(series, events))
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        self.resume().is_some()
    }
}

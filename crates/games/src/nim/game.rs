//! One game: its set-up and its moves.

use serde::{Deserialize, Serialize};
use text::{counted, number, number::NumberError};

use super::{MAX_PILES, MAX_STONES, Options, PileError, Seat};

/// Piles count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub pile: usize,
    pub take: u32,
}

/// Why a move is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    NotANumber(NumberError),
    #[error("Type two numbers: the pile, then how many stones.")]
    NeedsPile,
    #[error("The piles are numbered 1 to {0}.")]
    NoSuchPile(usize),
    #[error("A move takes at least 1 stone.")]
    TooFew,
    #[error("A move takes at most {}.", counted(*.0, "stone"))]
    OverLimit(u32),
    #[error("That pile has only {} left.", counted(*.0, "stone"))]
    NotEnough(u32),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    options: Options,
    start: Vec<u32>,
    piles: Vec<u32>,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(options: Options, piles: Vec<u32>) -> Result<Self, PileError> {
        let sizes_fit = piles.iter().all(|stones| (1..=MAX_STONES).contains(stones));
        let limit_fits = options.rules.limit.is_none_or(|limit| (1..=MAX_STONES).contains(&limit));
        if !sizes_fit || !limit_fits || !(1..=MAX_PILES).contains(&piles.len()) {
            return Err(PileError::Count);
        }
        Ok(Self::unchecked(options, piles))
    }

    /// For piles and options that are known to fit.
    pub(super) fn unchecked(options: Options, piles: Vec<u32>) -> Self {
        Self { options, start: piles.clone(), piles, moves: Vec::new() }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn start(&self) -> &[u32] {
        &self.start
    }

    pub fn piles(&self) -> &[u32] {
        &self.piles
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same game, before its first move.
    pub fn restarted(&self) -> Self {
        Self { piles: self.start.clone(), moves: Vec::new(), ..self.clone() }
    }

    /// Whose move number `index`, counted from 0, is.
    pub fn mover(&self, index: usize) -> Seat {
        if index.is_multiple_of(2) { self.options.first } else { self.options.first.other() }
    }

    pub fn turn(&self) -> Seat {
        self.mover(self.moves.len())
    }

    pub fn winner(&self) -> Option<Seat> {
        let winner = if self.options.rules.last_wins { self.turn().other() } else { self.turn() };
        self.piles.iter().all(|&stones| stones == 0).then_some(winner)
    }

    /// Reads a typed move: how many, or with several piles, which pile and how many.
    /// Only [`Self::play`] checks that the move is allowed.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let read = |text: &str| match number::read(text, 0, u32::MAX) {
            Err(NumberError::TooSmall(..)) => Ok(0),
            Err(NumberError::TooLarge(..)) => Ok(u32::MAX),
            other => other.map_err(MoveError::NotANumber),
        };
        if self.piles.len() == 1 {
            return Ok(Move { pile: 0, take: read(text)? });
        }
        let (pile, take) = text.trim().split_once([' ', ',', ':']).ok_or(MoveError::NeedsPile)?;
        Ok(Move { pile: (read(pile)? as usize).wrapping_sub(1), take: read(take)? })
    }

    pub fn play(&mut self, play: Move) -> Result<(), MoveError> {
        let no_such_pile = MoveError::NoSuchPile(self.piles.len());
        let stones = self.piles.get_mut(play.pile).ok_or(no_such_pile)?;
        match self.options.rules.limit {
            _ if play.take == 0 => return Err(MoveError::TooFew),
            Some(limit) if play.take > limit => return Err(MoveError::OverLimit(limit)),
            _ => *stones = stones.checked_sub(play.take).ok_or(MoveError::NotEnough(*stones))?,
        }
        self.moves.push(play);
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Move> {
        let play = self.moves.pop()?;
        self.piles[play.pile] += play.take;
        Some(play)
    }
}

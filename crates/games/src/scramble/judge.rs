//! One scrambled word as it is played. The dictionary, the daily word and a list all play theirs through this.

use std::mem;

use super::puzzle::{Move, Puzzle, Verdict};
use crate::{Dice, Loading, words::ValidWords};

/// What a player can do with a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Play {
    /// What [`Puzzle::read_guess`] gave.
    Answer(String),
    Hint,
    Shuffle,
    Quit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ruling {
    Judged(Move, Verdict),
    /// An answer is not the word. Whether it is a bonus word will be judged once the list of valid words is here.
    Deferred,
}

/// Tells a bonus word from a wrong answer, by a list of valid words that may come late or never.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Judge {
    valid_words: Loading<ValidWords>,
    /// The answers that wait for that list.
    deferred: Vec<String>,
}

impl Judge {
    /// For words in a language that the list of valid words does not have.
    pub fn without_bonus_words() -> Self {
        Self { valid_words: Loading::Ready(ValidWords::default().into()), deferred: Vec::new() }
    }

    pub fn valid_words(&self) -> &Loading<ValidWords> {
        &self.valid_words
    }

    /// Does nothing once the puzzle has ended.
    pub fn play(&mut self, play: Play, puzzle: &mut Puzzle, dice: &mut Dice) -> Vec<Ruling> {
        match play {
            _ if puzzle.ending().is_some() => Vec::new(),
            Play::Shuffle => {
                puzzle.reshuffle(dice);
                Vec::new()
            }
            Play::Hint => Vec::from_iter(make(Move::Hint, puzzle)),
            Play::Quit => self.end(Move::Quit, puzzle),
            Play::Answer(answer) if puzzle.is_answer(&answer) => self.end(Move::Guess(answer), puzzle),
            // An answer that was read for some other puzzle has the wrong letters.
            Play::Answer(answer) if puzzle.read_guess(&answer).as_ref() != Ok(&answer) => Vec::new(),
            Play::Answer(answer) => {
                self.deferred.push(answer);
                self.judge_deferred(puzzle)
            }
        }
    }

    /// Takes the list of valid words, and judges the answers to `puzzle` that were waiting for it.
    pub fn receive(&mut self, valid_words: Loading<ValidWords>, puzzle: Option<&mut Puzzle>) -> Vec<Ruling> {
        self.valid_words = valid_words;
        puzzle.map(|puzzle| self.judge_deferred(puzzle)).unwrap_or_default()
    }

    /// Call this when another puzzle takes the place of an open one.
    pub fn forget_answers(&mut self) {
        self.deferred.clear();
    }

    fn judge_deferred(&mut self, puzzle: &mut Puzzle) -> Vec<Ruling> {
        let Some(words) = self.valid_words.ready() else {
            return if self.deferred.is_empty() { Vec::new() } else { vec![Ruling::Deferred] };
        };
        let as_move =
            |answer: String| if words.contains(&answer) { Move::RealWord(answer) } else { Move::Guess(answer) };
        mem::take(&mut self.deferred).into_iter().filter_map(|answer| make(as_move(answer), puzzle)).collect()
    }

    /// Answers that are still waiting count as wrong tries, as they were not the word.
    fn end(&mut self, last: Move, puzzle: &mut Puzzle) -> Vec<Ruling> {
        for answer in self.deferred.drain(..) {
            puzzle.play(Move::Guess(answer));
        }
        Vec::from_iter(make(last, puzzle))
    }
}

fn make(play: Move, puzzle: &mut Puzzle) -> Option<Ruling> {
    puzzle.play(play.clone()).map(|verdict| Ruling::Judged(play, verdict))
}

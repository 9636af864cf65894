//! Functions and methods that a release had, and that the app no longer calls.

use crate::{
    rules::{
        Dice,
        hangman::{Guess, Match, MatchError, Phase, Record, game::word_guess, read_length, standings::Standings},
        matrix::{Matrix, Operation},
        nim,
        rle::{Notation, Run, Scheme},
        scramble::{Progress, Puzzle, Source},
        words::{Glyph, Letter, shown},
    },
    store::backup::{self, Separator},
    teach::{matrix::copying::trace_operation, trace::Trace},
};

/// The first `most` runs of some encoded text, each with the text that stands for it.
pub fn encoded_runs(text: &str, notation: Notation, most: usize) -> Vec<(Run, &str)> {
    Scheme::from(notation).runs(text).take(most).collect()
}

/// A complete backup.
pub fn to_json(standings: &Standings) -> String {
    backup::json_of(standings, &standings.records)
}

/// `to_csv_with` commas.
pub fn to_csv(records: &[Record], write_time: &dyn Fn(u64) -> String) -> String {
    backup::to_csv_with(Separator::Comma, records, write_time)
}

/// `trace_operation`, kept to the clockwise turn: for any other operation, it traces the worked example.
pub fn trace_clockwise(matrix: Option<&Matrix>, operation: Operation) -> Trace {
    trace_operation(matrix.filter(|_| operation == Operation::Clockwise), Operation::Clockwise)
}

/// Glyphs as text.
pub fn spell(glyphs: &[Glyph]) -> String {
    shown(glyphs)
}

#[derive(Debug, Clone, Copy)]
pub struct Tables {
    pub composed: fn(&str) -> String,
    pub decomposed: fn(&str) -> String,
    pub is_mark: fn(char) -> bool,
}

/// The tables are always built in, so there is nothing to supply.
pub fn supply(_: Tables) {}

impl Match {
    /// Asks for a typed length.
    ///
    /// # Errors
    /// When the text is not a length from 2 to 30.
    pub fn ask_length(&mut self, text: &str) -> Result<(), MatchError> {
        let Phase::Length = self.phase() else { return Err(MatchError::WrongPhase) };
        self.set_length(read_length(text)?)
    }

    /// Reads a typed guess at the whole word.
    ///
    /// # Errors
    /// When it could not be the word, which costs nothing.
    pub fn read_word_guess(&self, text: &str) -> Result<Guess, MatchError> {
        let Phase::Guessing(live) = self.phase() else { return Err(MatchError::WrongPhase) };
        word_guess(&live.round, text)
    }
}

impl Puzzle {
    /// Where the letters typed so far stand. A letter that a hint has placed may be typed or left out.
    pub fn lay_out(&self, typed: &str) -> Vec<Option<Letter>> {
        if let Some(whole) = self.around_placed_letters(typed) {
            return whole.into_iter().map(Some).collect();
        }
        let mut typed = self.typed_letters(typed).into_iter().peekable();
        let is_whole = typed.len() >= self.entry().word.letter_count();
        let place = |placed: Option<Letter>| match placed {
            Some(letter) if !is_whole => typed.next_if_eq(&letter).or(placed),
            _ => typed.next(),
        };
        self.placed_letters().into_iter().map(place).collect()
    }
}

impl Progress {
    /// Starts on a new own list.
    pub fn start_own_list(&mut self) {
        self.source = Source::Own;
        self.forget_own_words();
        self.discard();
    }

    /// Drops the daily puzzle if it is not the one for `today`.
    pub fn set_day(&mut self, today: i32) {
        self.turn_to(today, None);
    }
}

impl nim::Console {
    /// # Errors
    /// As for [`Self::enter`].
    pub fn take(&mut self, play: nim::Move, dice: &mut Dice) -> Result<(), nim::Refusal> {
        self.act(nim::Action::Take(play), dice)
    }

    pub fn start(&mut self, game: nim::Game, dice: &mut Dice) {
        self.act(nim::Action::Start(game), dice).ok();
    }

    pub fn close_game(&mut self) {
        self.act_without_chance(nim::Action::PutAside);
    }

    pub fn use_core_rules(&mut self) {
        self.act_without_chance(nim::Action::UseCoreRules);
    }

    pub fn reset_tally(&mut self) {
        self.act_without_chance(nim::Action::ResetTally);
    }

    pub fn undo(&mut self) {
        self.act_without_chance(nim::Action::Undo);
    }

    pub fn redo(&mut self) {
        self.act_without_chance(nim::Action::Redo);
    }

    /// For actions that are never refused, and never leave the computer a move to choose.
    fn act_without_chance(&mut self, action: nim::Action) {
        self.act(action, &mut Dice::new(0, 0)).ok();
    }
}

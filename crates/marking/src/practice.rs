//! The questions of a practice set: a trace table for any program, or one to work out by hand for the two tools.
//!
//! A link's seed must give the same questions for ever, so never change how the dice are rolled.

use games::{
    Dice,
    matrix::{Format, Matrix, Operation},
    rle::{Scheme, Style},
    roll,
};
use lessons::TraceTable;
use site::Program;

use crate::{
    mark::{Mark, Outcome},
    matrix,
    rle::{RleQuestion, random_runs},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Trace(Program),
    Runs(Scheme),
    Turns,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    Trace(TraceTable),
    ByHand(HandQuestion),
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Task {
    Encode(Scheme),
    Decode(Scheme),
    Turn(Operation),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HandQuestion {
    task: Task,
    pub given: String,
    pub answer: String,
}

impl Question {
    pub fn deal(topic: Topic, dice: &mut Dice) -> Self {
        match topic {
            Topic::Trace(program) => Self::Trace(TraceTable::deal(program, dice)),
            Topic::Runs(scheme) => Self::ByHand(HandQuestion::of_runs(scheme, dice)),
            Topic::Turns => Self::ByHand(HandQuestion::of_a_turn(dice)),
        }
    }

    /// Marks what has been typed in each of its boxes, of which a question by hand has one.
    pub fn mark(&self, typed: &[String]) -> Mark {
        match self {
            _ if typed.iter().all(|text| text.trim().is_empty()) => {
                Mark::of(Outcome::Unread("Type your answer first.".into()))
            }
            Self::ByHand(question) => question.mark(&typed.concat()),
            Self::Trace(table) => Mark::of(table.explain_first_wrong(typed).map_or(Outcome::Right, Outcome::Wrong)),
        }
    }
}

impl HandQuestion {
    fn of_a_turn(dice: &mut Dice) -> Self {
        let size = (2 + roll(dice, 3), 2 + roll(dice, 3));
        // The quarter turns come up most, as they are the exercise.
        let among = [2, Operation::ALL.len() - 1][roll(dice, 2)];
        let operation = Operation::ALL[roll(dice, among)];
        let given = readers::matrix::random(size, dice).unwrap_or_default();
        let answer = readers::matrix::read(&given).map(|reading| reading.matrix.apply(operation).write(Format::Tabs));
        Self { task: Task::Turn(operation), given, answer: answer.unwrap_or_default() }
    }

    fn of_runs(scheme: Scheme, dice: &mut Dice) -> Self {
        let plain = random_runs(dice, if scheme.style == Style::Pairs { "01" } else { "ABCGRW" }, 5, 6);
        let encoded = scheme.encode(&plain).unwrap_or_default();
        match roll(dice, 3) {
            0 => Self { task: Task::Decode(scheme), given: encoded, answer: plain },
            _ => Self { task: Task::Encode(scheme), given: plain, answer: encoded },
        }
    }

    /// Such as "Write this matrix mirrored."
    pub fn instruction(&self) -> String {
        let sample = |scheme: Scheme| {
            let plain = if scheme.style == Style::Pairs { "00011" } else { "XXXYY" };
            (plain, scheme.encode(plain).unwrap_or_default().replace(' ', "\u{a0}"))
        };
        match self.task {
            Task::Encode(scheme) => format!("Encode this, as {} becomes {}.", sample(scheme).0, sample(scheme).1),
            Task::Decode(scheme) => format!("Decode this, as {} becomes {}.", sample(scheme).1, sample(scheme).0),
            Task::Turn(operation) => format!("Write this matrix {}.", operation.names().1),
        }
    }

    /// Marks an answer, which must be in the question's notation. The mark never gives the right answer away.
    fn mark(&self, typed: &str) -> Mark {
        let Self { given, answer, .. } = self;
        match self.task {
            Task::Encode(scheme) => {
                mark_text(RleQuestion { plain: given, encoded: answer, scheme, is_decoding: false }, typed)
            }
            Task::Decode(scheme) => {
                mark_text(RleQuestion { plain: answer, encoded: given, scheme, is_decoding: true }, typed)
            }
            Task::Turn(operation) => match readers::matrix::read(&self.given) {
                Ok(original) => mark_matrix(&original.matrix, operation, typed),
                Err(error) => Mark::of(Outcome::Unread(error.to_string())),
            },
        }
    }
}

fn mark_text(question: RleQuestion, typed: &str) -> Mark {
    // The questions are in capitals, and nobody should fail for want of the Shift key.
    match question.first_wrong_place(&typed.to_ascii_uppercase()) {
        Some((place, mistakes)) => Mark::wrong(format!("Look again at {place}."), mistakes),
        None => Mark::of(Outcome::Right),
    }
}

fn mark_matrix(original: &Matrix, operation: Operation, typed: &str) -> Mark {
    let expected = original.apply(operation);
    let answer = match readers::matrix::read(typed) {
        Ok(reading) => reading.matrix,
        Err(error) if typed.contains(char::is_numeric) => return Mark::of(Outcome::Wrong(error.to_string())),
        Err(error) => return Mark::of(Outcome::Unread(error.to_string())),
    };
    let sentence = match expected.first_difference(&answer) {
        _ if answer.size() != expected.size() => format!("It is {}, but should be {}.", answer.size(), expected.size()),
        Some((row, column)) => format!("Look again at row {}, column {}.", row + 1, column + 1),
        None => return Mark::of(Outcome::Right),
    };
    Mark::wrong(sentence, matrix::suspects(original, operation, &answer))
}

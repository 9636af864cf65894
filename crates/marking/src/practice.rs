//! Practice by hand, for the two tools: a question is dealt, and its answer stays hidden until it has been tried.

use games::{
    Dice,
    matrix::{Format, Matrix, Operation},
    rle::{Notation, Scheme, Style},
    roll,
};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    mark::{Mark, Outcome},
    matrix,
    rle::{RleQuestion, random_runs},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Rle,
    Matrix,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Task {
    Encode(Scheme),
    Decode(Scheme),
    Turn(Operation),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PracticeQuestion {
    task: Task,
    pub given: String,
    answer: String,
}

impl PracticeQuestion {
    fn deal(topic: Topic, dice: &mut Dice) -> Self {
        if topic == Topic::Matrix {
            let size = (2 + roll(dice, 3), 2 + roll(dice, 3));
            // The quarter turns come up most, as they are the exercise.
            let among = [2, Operation::ALL.len() - 1][roll(dice, 2)];
            let operation = Operation::ALL[roll(dice, among)];
            let given = readers::matrix::random(size, dice).unwrap_or_default();
            let answer =
                readers::matrix::read(&given).map(|reading| reading.matrix.apply(operation).write(Format::Tabs));
            return Self { task: Task::Turn(operation), given, answer: answer.unwrap_or_default() };
        }
        let style = Style::ALL[roll(dice, Style::ALL.len())];
        let scheme = Scheme { style, ..Notation { count_first: style != Style::Plain, omit_ones: false }.into() };
        let plain = random_runs(dice, if style == Style::Pairs { "01" } else { "ABCGRW" }, 5, 6);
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PracticeAction {
    Try(String),
    /// Does nothing until the question has been tried.
    Reveal,
    /// Does nothing until the question has been tried.
    Next,
}

/// A series of questions, which follow from a seed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub topic: Topic,
    seed: u32,
    /// How many questions came before this one.
    earlier: u32,
    /// How many questions were answered rightly at the first try.
    right_at_once: u32,
    /// The latest answer to this question.
    latest: Option<String>,
    /// Whether any answer to this question could be marked. A blank one cannot.
    is_tried: bool,
    is_revealed: bool,
}

impl Practice {
    pub fn new(topic: Topic, seed: u32) -> Self {
        Self { topic, seed, earlier: 0, right_at_once: 0, latest: None, is_tried: false, is_revealed: false }
    }

    pub fn act(&mut self, action: PracticeAction) {
        match action {
            PracticeAction::Try(typed) if !self.is_revealed => {
                self.latest = Some(typed);
                let Some(mark) = self.mark().filter(|mark| !matches!(mark.outcome, Outcome::Unread(_))) else { return };
                self.right_at_once = self.right_at_once.saturating_add((mark.is_right() && !self.is_tried).into());
                self.is_tried = true;
                self.is_revealed = mark.is_right();
            }
            PracticeAction::Reveal if self.is_tried => self.is_revealed = true,
            PracticeAction::Next if self.is_tried => {
                let earlier = self.earlier.saturating_add(1);
                let right_at_once = self.right_at_once;
                *self = Self { earlier, right_at_once, ..Self::new(self.topic, self.seed) };
            }
            PracticeAction::Try(_) | PracticeAction::Reveal | PracticeAction::Next => {}
        }
    }

    pub fn question(&self) -> PracticeQuestion {
        PracticeQuestion::deal(
            self.topic,
            &mut Dice::seed_from_u64(u64::from(self.seed) << 32 | u64::from(self.earlier)),
        )
    }

    /// The question's number, from 1.
    pub fn number(&self) -> u32 {
        self.earlier.saturating_add(1)
    }

    pub fn is_tried(&self) -> bool {
        self.is_tried
    }

    /// The latest answer to this question.
    pub fn latest(&self) -> Option<&str> {
        self.latest.as_deref()
    }

    pub fn mark(&self) -> Option<Mark> {
        Some(match self.latest()? {
            typed if typed.trim().is_empty() => Mark::of(Outcome::Unread("Type your answer first.".into())),
            typed => self.question().mark(typed),
        })
    }

    /// Returns `None` until the student has given the right answer, or has asked to see it.
    pub fn answer(&self) -> Option<String> {
        self.is_revealed.then(|| self.question().answer)
    }

    /// How many were right at the first try, and how many have been tried.
    pub fn score(&self) -> (u32, u32) {
        (self.right_at_once, self.earlier.saturating_add(self.is_tried.into()))
    }
}

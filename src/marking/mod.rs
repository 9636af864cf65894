//! What the six exercises share, for marking a student's own program.
//!
//! Each program's `exercise` folder has its test cases, a catalogue of `mistakes` as small wrong programs, and a reader
//! of what a student's program printed. A mistake is named only when running it gives exactly the student's answer.

pub mod by_hand;
pub mod elevator;
pub mod facts;
pub mod hangman;
pub mod matrix;
pub mod nim;
pub mod pack;
pub mod printout;
pub mod rle;
pub mod scramble;

use crate::{rules::Dice, text::clipped};

/// A mistake that beginners make, in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    pub name: &'static str,
    /// What to change.
    pub advice: &'static str,
}

/// A program with one mistake in it.
pub(crate) struct Flawed<Program> {
    pub name: &'static str,
    pub advice: &'static str,
    pub program: Program,
}

impl<Program> Flawed<Program> {
    pub fn mistake(&self) -> Mistake {
        Mistake { name: self.name, advice: self.advice }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Right,
    /// With where it first differs.
    Wrong(String),
    /// No answer could be made out, for this reason.
    Unread(String),
}

/// What came of checking one answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    pub outcome: Outcome,
    /// What was taken for the answer, unless that is simply all that was given.
    pub taken: Option<String>,
    /// Every mistake that gives exactly this answer. A right answer can have some, as not every input shows them up.
    pub suspects: Vec<Mistake>,
    pub notes: Vec<String>,
}

impl Mark {
    pub(crate) fn of(outcome: Outcome) -> Self {
        Self { outcome, taken: None, suspects: Vec::new(), notes: Vec::new() }
    }

    pub fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    /// The mistakes to name, which a right answer has none of.
    pub fn diagnoses(&self) -> &[Mistake] {
        if self.is_right() { &[] } else { &self.suspects }
    }

    /// The mark for a run that may have ended in a crash, which is never right.
    pub(crate) fn minding(mut self, crash: Option<&str>) -> Self {
        let Some(line) = crash else { return self };
        let sentence = format!("The program crashed: {}", clipped(line.trim(), 120));
        match self.outcome {
            Outcome::Wrong(_) => self.notes.push(sentence),
            Outcome::Right | Outcome::Unread(_) => {
                self.outcome = Outcome::Wrong(sentence);
                self.suspects = Vec::new();
            }
        }
        self
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// What it is for.
    pub purpose: &'static str,
    /// The lines that are typed.
    pub input: String,
}

impl Case {
    pub(crate) fn new(purpose: &'static str, input: impl Into<String>) -> Self {
        Self { purpose, input: input.into() }
    }

    /// A case with a line for each of the words in `answers`.
    pub(crate) fn of_answers(purpose: &'static str, answers: &str) -> Self {
        Self::new(purpose, answers.replace(' ', "\n"))
    }
}

/// One of the six, as an assignment.
#[derive(Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// As in its route.
    pub program: &'static str,
    /// What a student should enter, and what of it counts.
    pub guidance: &'static str,
    /// Whether an input and an output are lines at a console, and so make sense as files.
    pub has_console_format: bool,
    /// A seed must give the same cases for ever, so never change these, or the order in which they roll the dice.
    pub cases: fn(&mut Dice) -> Vec<Case>,
    /// What a right program prints for an input.
    pub right: fn(&str) -> String,
    /// What each program in the catalogue prints.
    pub wrong: fn(&str) -> Vec<(Mistake, String)>,
    /// Marks what a student's program printed for an input.
    pub mark: fn(&str, &str) -> Mark,
}

/// The first of some inputs for which each of several programs gives an answer of its own.
pub(crate) fn telling_apart<Input, Answer: PartialEq>(
    inputs: impl IntoIterator<Item = Input>,
    answers: impl Fn(&Input) -> Vec<Answer>,
) -> Option<Input> {
    inputs.into_iter().find(|input| {
        let answers = answers(input);
        answers.len() > 1 && (0..answers.len()).all(|index| !answers[..index].contains(&answers[index]))
    })
}

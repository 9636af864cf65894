//! A test case, and what each program supplies to make and mark its own.

use games::Dice;

use crate::{finding::Finding, mistake::Mistake, printout::Printout};

/// What to answer a Nim that asks who goes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GoFirst {
    NotAsked,
    Y,
    Yes,
    One,
}

impl GoFirst {
    pub fn answer(self) -> Option<&'static str> {
        match self {
            Self::NotAsked => None,
            Self::Y => Some("y"),
            Self::Yes => Some("yes"),
            Self::One => Some("1"),
        }
    }
}

/// The usual ways in which a course changes an assignment: one field each for Nim, the matrix and the elevator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub go_first: GoFirst,
    pub has_cell_to_a_line: bool,
    pub top_floor: u32,
}

impl Variant {
    pub const USUAL: Self = Self { go_first: GoFirst::NotAsked, has_cell_to_a_line: false, top_floor: 100 };
    /// The lowest top floor that a course may choose, because the worked example rides to floor 5.
    pub const LOWEST_TOP: u32 = 5;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    /// What the case tests, such as "Boundary: a single stone".
    pub purpose: &'static str,
    /// The lines that are typed.
    pub input: String,
    /// Whether it tests something that the assignment does not ask for.
    pub is_extra: bool,
}

impl Case {
    pub(crate) fn new(purpose: &'static str, input: impl Into<String>) -> Self {
        Self { purpose, input: input.into(), is_extra: false }
    }

    /// A case with a line for each of the words in `answers`.
    pub(crate) fn of_answers(purpose: &'static str, answers: &str) -> Self {
        Self::new(purpose, answers.replace(' ', "\n"))
    }

    pub(crate) fn extra(self) -> Self {
        Self { is_extra: true, ..self }
    }
}

/// How one program's cases are made and marked. `right`, `wrong` and `examine` take a case's input.
pub struct Marker {
    /// Tells the user what to enter, and which parts of a printout count.
    pub guidance: &'static str,
    /// Whether its input is lines at a console, so that a runner can type them.
    pub has_console_format: bool,
    /// A seed must give the same cases for ever. Add new ones at the end, and never change how the dice are rolled.
    pub(crate) cases: fn(&mut Dice, Variant) -> Vec<Case>,
    /// What a right program prints.
    pub(crate) right: fn(&str, Variant) -> String,
    /// Each known mistake, and what a program with that mistake prints. The word games have none.
    pub(crate) wrong: fn(&str, Variant) -> Vec<(Mistake, String)>,
    pub(crate) examine: fn(&str, Variant, &Printout) -> Finding,
}

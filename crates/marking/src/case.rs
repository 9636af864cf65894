//! A test case, and what each program supplies to make and mark its own.

use games::Dice;

use super::{Mistake, finding::Finding, printout::Printout};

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

/// The usual ways in which a course changes an assignment. Each belongs to one program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub go_first: GoFirst,
    pub has_cell_to_a_line: bool,
    pub top_floor: u32,
}

impl Variant {
    pub const USUAL: Self = Self { go_first: GoFirst::NotAsked, has_cell_to_a_line: false, top_floor: 100 };
    /// The worked example goes to this floor.
    pub const LOWEST_TOP: u32 = 5;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    /// What it is for.
    pub purpose: &'static str,
    /// The lines that are typed.
    pub input: String,
    /// Whether it tests something that the assignment does not ask for.
    pub is_extra: bool,
}

impl Case {
    pub fn new(purpose: &'static str, input: impl Into<String>) -> Self {
        Self { purpose, input: input.into(), is_extra: false }
    }

    /// A case with a line for each of the words in `answers`.
    pub fn of_answers(purpose: &'static str, answers: &str) -> Self {
        Self::new(purpose, answers.replace(' ', "\n"))
    }

    pub fn extra(self) -> Self {
        Self { is_extra: true, ..self }
    }
}

/// One of the programs, as an assignment. Its functions take a case's input.
#[derive(Debug)]
pub struct Marker {
    /// What is looked for.
    pub guidance: &'static str,
    /// Whether its input is lines at a console, so that a runner can type them.
    pub has_console_format: bool,
    /// A seed must give the same cases for ever. Add new ones at the end, and never change how the dice are rolled.
    pub cases: fn(&mut Dice, Variant) -> Vec<Case>,
    /// What a right program prints.
    pub right: fn(&str, Variant) -> String,
    /// What each program in the catalogue prints.
    pub wrong: fn(&str, Variant) -> Vec<(Mistake, String)>,
    pub examine: fn(&str, Variant, &Printout) -> Finding,
}

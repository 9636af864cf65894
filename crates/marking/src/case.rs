//! A test case, and what each program supplies to make and mark its own.

use games::Dice;

use crate::{dialogue::Dialogue, finding::Finding, mistake::Mistake, part::Part, printout::Printout};

/// The usual ways in which a course changes an assignment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub dialogue: Dialogue,
    pub top_floor: u32,
}

impl Variant {
    pub const USUAL: Self = Self { dialogue: Dialogue::Usual, top_floor: 100 };
    /// The lowest top floor that a course may choose, because the worked example rides to floor 5.
    pub const LOWEST_TOP: u32 = 5;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    /// What the case tests, such as "Boundary: a single stone".
    pub purpose: &'static str,
    /// The lines that are typed in the usual dialogue.
    pub input: String,
    /// Whether it tests something that the assignment does not ask for.
    pub is_extra: bool,
    /// Whether it is one of the lecturer's own.
    pub is_added: bool,
}

impl Case {
    pub(crate) fn new(purpose: &'static str, input: impl Into<String>) -> Self {
        Self { purpose, input: input.into(), is_extra: false, is_added: false }
    }

    /// A case with a line for each of the words in `answers`.
    pub(crate) fn of_answers(purpose: &'static str, answers: &str) -> Self {
        Self::new(purpose, answers.replace(' ', "\n"))
    }

    pub(crate) fn extra(self) -> Self {
        Self { is_extra: true, ..self }
    }
}

/// What a program printed for one case.
pub struct Attempt<'a> {
    pub input: &'a str,
    /// The input as it was typed, in the dialogue of `variant`.
    pub typed: String,
    pub variant: Variant,
    pub printout: Printout,
}

/// How one program's cases are made and marked. The functions take a case's input in the usual dialogue.
pub struct Marker {
    /// Tells the user what to enter, and which parts of a printout count.
    pub guidance: &'static str,
    /// A seed must give the same cases for ever. Add new ones at the end, and never change how the dice are rolled.
    pub(crate) cases: fn(&mut Dice, Variant) -> Vec<Case>,
    /// What a right program prints.
    pub(crate) right: fn(&str, Variant) -> String,
    /// A finding for each of one program's attempts. They come together, as one shows how to read another.
    pub(crate) examine: fn(&[Attempt]) -> Vec<Finding>,
    /// `None` for the word games, which choose their own words and turns, so that no runner can drive them.
    pub console: Option<Console>,
}

/// What it takes to mark a program that a runner can type into.
pub struct Console {
    /// The first is what every case rests on, and the last is what a program does last.
    pub parts: &'static [Part],
    pub(crate) dialogues: &'static [Dialogue],
    /// The lines to type in a variant's dialogue.
    pub(crate) typed: fn(&str, Variant) -> String,
    /// Each known mistake, and what a program with that mistake prints.
    pub(crate) wrong: fn(&str, Variant) -> Vec<(Mistake, String)>,
    /// Makes a case's input from what a lecturer has typed, or says why it cannot.
    pub(crate) read_case: fn(&str) -> Result<String, String>,
    /// Something that a lecturer could type for a case of their own.
    pub sample_case: &'static str,
}

impl Marker {
    pub fn parts(&self) -> &'static [Part] {
        self.console.as_ref().map_or(&[], |console| console.parts)
    }

    pub(crate) fn typed(&self, input: &str, variant: Variant) -> String {
        self.console.as_ref().map_or_else(|| input.into(), |console| (console.typed)(input, variant))
    }

    pub(crate) fn wrong(&self, input: &str, variant: Variant) -> Vec<(Mistake, String)> {
        self.console.as_ref().map_or_else(Vec::new, |console| (console.wrong)(input, variant))
    }

    /// What one pasted printout shows by itself.
    pub(crate) fn examine_alone(&self, input: &str, variant: Variant, printed: &str) -> Finding {
        let attempt =
            Attempt { input, typed: self.typed(input, variant), variant, printout: Printout::pasted(printed) };
        (self.examine)(&[attempt]).pop().unwrap_or_default()
    }
}

//! An exercise as a set of plain functions, and the pack that it makes. A [`Marker`] supersedes it.

use crate::{
    marking::{
        self, Case, Mark, Marker, Mistake, Variant,
        finding::{Finding, Values},
        pack::{Conclusion, Pack, PackName},
        printout::Printout,
    },
    rules::{Dice, Program},
};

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
    /// A seed gives the same cases for ever.
    pub cases: fn(&mut Dice) -> Vec<Case>,
    /// What a right program prints for an input.
    pub right: fn(&str) -> String,
    /// What each program in the catalogue prints.
    pub wrong: fn(&str) -> Vec<(Mistake, String)>,
    /// Marks what a student's program printed for an input.
    pub mark: fn(&str, &str) -> Mark,
    kind: Program,
    marker: &'static Marker,
}

macro_rules! exercise {
    ($name:ident, $program:expr, $marker:expr) => {
        pub static $name: Exercise = Exercise {
            program: $program.name(),
            guidance: $marker.guidance,
            has_console_format: $marker.has_console_format,
            cases: |dice| ($marker.cases)(dice, Variant::USUAL),
            right: |input| ($marker.right)(input, Variant::USUAL),
            wrong: |input| ($marker.wrong)(input, Variant::USUAL),
            mark: |input, printed| {
                ($marker.examine)(input, Variant::USUAL, &Printout::pasted(printed)).mark_alone(printed)
            },
            kind: $program,
            marker: &$marker,
        };
    };
}

exercise!(RLE, Program::Rle, marking::rle::MARKER);
exercise!(MATRIX, Program::Matrix, FIRST_TEN_OF_MATRIX);
exercise!(NIM, Program::Nim, FIRST_TWELVE_OF_NIM);
exercise!(ELEVATOR, Program::Elevator, marking::elevator::MARKER);
exercise!(HANGMAN, Program::Hangman, LITERAL_HANGMAN);
exercise!(SCRAMBLE, Program::Scramble, LITERAL_SCRAMBLE);

pub static EXERCISES: [&Exercise; 6] = [&RLE, &MATRIX, &NIM, &ELEVATOR, &HANGMAN, &SCRAMBLE];

static FIRST_TWELVE_OF_NIM: Marker = Marker {
    cases: |dice, variant| (marking::nim::MARKER.cases)(dice, variant).into_iter().take(12).collect(),
    ..marking::nim::MARKER
};
static FIRST_TEN_OF_MATRIX: Marker = Marker {
    cases: |dice, variant| (marking::matrix::MARKER.cases)(dice, variant).into_iter().take(10).collect(),
    ..marking::matrix::MARKER
};
static LITERAL_HANGMAN: Marker = Marker {
    examine: |input, _, printout| literally(&marking::hangman::MARKER, input, printout),
    ..marking::hangman::MARKER
};
static LITERAL_SCRAMBLE: Marker = Marker {
    examine: |input, _, printout| literally(&marking::scramble::MARKER, input, printout),
    ..marking::scramble::MARKER
};

/// A caller has no user to settle a word game's cases, so it gets a verdict on the exercise's own phrases.
fn literally(marker: &Marker, input: &str, printout: &Printout) -> Finding {
    let is_printed = |text: &str| text.trim() == printout.text.trim();
    let mistakes = (marker.wrong)(input, Variant::USUAL).into_iter().filter(|(_, text)| is_printed(text));
    let mistakes: Vec<Mistake> = mistakes.map(|(mistake, _)| mistake).collect();
    if printout.stop.is_none() && is_printed(&(marker.right)(input, Variant::USUAL)) {
        Finding { harmless: mistakes, ..Finding::of(Values::Right) }
    } else if printout.stop.is_none() && !mistakes.is_empty() {
        Finding { matching: mistakes, ..Finding::of(Values::Wrong("It is not what is expected.".into())) }
    } else {
        (marker.examine)(input, Variant::USUAL, printout)
    }
}

/// The exercise for a program, which is named as in its route.
pub fn exercise(program: &str) -> Option<&'static Exercise> {
    EXERCISES.into_iter().find(|exercise| exercise.program == program)
}

impl Pack {
    /// The same seed always gives the same cases.
    pub fn new(exercise: &'static Exercise, seed: u32) -> Self {
        Self::marked_by(exercise.marker, PackName::usual(exercise.kind, seed))
    }

    pub fn exercise(&self) -> &'static Exercise {
        // A caller can only have made it from one of these.
        exercise(self.name().program.name()).unwrap_or(&RLE)
    }
}

impl Conclusion {
    /// Such as "3 passed, 1 failed, 6 to do."
    pub fn tally(&self) -> String {
        match *self {
            Self { passed, failed: 0, left: 0, .. } => format!("All {passed} cases passed."),
            Self { passed, failed, left: 0, .. } => format!("{passed} passed, {failed} failed."),
            Self { passed, failed, left, .. } => format!("{passed} passed, {failed} failed, {left} to do."),
        }
    }
}

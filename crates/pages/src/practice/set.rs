//! A set of exercises, which follows from its link.

use games::{
    Dice,
    rle::{self, Scheme, Style},
};
use itertools::Itertools;
use marking::{Question, Topic};
use rand::SeedableRng;
use site::{Program, Route};

use crate::{
    Keyword, Link, Number,
    assignment::program_in,
    parameters::{self, Exercise, Notation},
};

/// Each notation, and how it writes XXXYY.
pub const NOTATIONS: [(Notation, &str); 5] = [
    (Notation::Plain, "X3Y2"),
    (Notation::CountFirst, "3X2Y"),
    (Notation::Spaced, "3X 2Y"),
    (Notation::Pairs, "3 0 2 1"),
    (Notation::Brackets, "(3, X)(2, Y)"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set {
    pub program: Program,
    /// It counts only where [`Self::has_topics`].
    pub exercise: Exercise,
    /// It counts only where [`Self::has_notations`].
    pub notation: Notation,
    pub seed: u32,
    pub length: u32,
}

impl Set {
    /// The set that a link names, and what is wrong with the link. `any_seed` serves if it has none.
    pub(super) fn of(link: &Link, any_seed: u32) -> (Self, Vec<String>) {
        let (program, problem) = program_in(link);
        let (given, mut problems) = link.read::<parameters::Practice>();
        problems.extend(problem);
        // `#/rle/practice` and `#/matrix/practice` have always been by hand.
        let usual = if link.path == Route::Practice.path() { Exercise::Trace } else { Exercise::ByHand };
        let exercise = given.topic.map_or(usual, |Keyword(exercise)| exercise);
        let length = given.questions.map_or(if exercise == Exercise::Trace { 3 } else { 5 }, |Number(length)| length);
        let seed = given.seed.map_or(any_seed, |Number(seed)| seed);
        let set = Self { program, exercise, notation: given.notation.0, seed, length };
        if exercise == Exercise::ByHand && !set.has_topics() {
            problems.push(format!("{} has only trace tables, so here is one of those.", program.title()));
        }
        (set, problems)
    }

    pub fn has_topics(self) -> bool {
        matches!(self.program, Program::Rle | Program::Matrix)
    }

    pub fn has_notations(self) -> bool {
        matches!(self.topic(), Topic::Runs(_))
    }

    fn topic(self) -> Topic {
        let style = match self.notation {
            Notation::Plain | Notation::CountFirst => Style::Plain,
            Notation::Spaced => Style::Spaced,
            Notation::Pairs => Style::Pairs,
            Notation::Brackets => Style::Brackets,
        };
        let notation = rle::Notation { count_first: self.notation != Notation::Plain, omit_ones: false };
        match (self.exercise, self.program) {
            (Exercise::ByHand, Program::Rle) => Topic::Runs(Scheme { style, ..notation.into() }),
            (Exercise::ByHand, Program::Matrix) => Topic::Turns,
            _ => Topic::Trace(self.program),
        }
    }

    /// No two are alike.
    pub fn questions(self) -> Vec<Question> {
        let mut dice = Dice::seed_from_u64(self.seed.into());
        let dealt = std::iter::repeat_with(|| Question::deal(self.topic(), &mut dice));
        let given = |question: &Question| match question {
            Question::Trace(table) => table.setting.clone(),
            Question::ByHand(asked) => asked.given.clone(),
        };
        dealt.unique_by(given).take(self.length as usize).collect()
    }

    /// Such as "Nim: trace tables, set 3".
    pub fn title(self) -> String {
        let topic = if matches!(self.topic(), Topic::Trace(_)) { "trace tables" } else { "by hand" };
        format!("{}: {topic}, set {}", self.program.title(), self.seed)
    }

    pub fn link(self) -> Link {
        let options = parameters::Practice {
            topic: Some(Keyword(if self.has_topics() { self.exercise } else { Exercise::Trace })),
            seed: Some(Number(self.seed)),
            notation: Keyword(if self.has_notations() { self.notation } else { Notation::Plain }),
            questions: Some(Number(self.length)),
        };
        Link::to(Route::Practice, ("program", String::from(self.program.name()).into()), &options)
    }

    /// Its link's parameters, which tell it from every other set.
    pub(super) fn id(self) -> String {
        self.link().fragment().split_once('?').unwrap_or_default().1.into()
    }
}

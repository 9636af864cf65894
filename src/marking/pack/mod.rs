//! A pack of test cases for one program, and a student's results in it.

pub mod archive;
pub mod export;

use std::rc::Rc;

use rand::SeedableRng;

use super::{Case, Exercise, Mark, Mistake, Outcome, elevator, hangman, matrix, nim, rle, scramble, telling_apart};
use crate::{
    rules::{Dice, Program},
    text::{HEAVY_BYTES, number::grouped},
};

pub fn exercise_of(program: Program) -> &'static Exercise {
    match program {
        Program::Hangman => &hangman::EXERCISE,
        Program::Scramble => &scramble::EXERCISE,
        Program::Nim => &nim::EXERCISE,
        Program::Elevator => &elevator::EXERCISE,
        Program::Rle => &rle::EXERCISE,
        Program::Matrix => &matrix::EXERCISE,
    }
}

/// The exercise for a program, which is named as in its route.
pub fn exercise(program: &str) -> Option<&'static Exercise> {
    Program::named(program).map(exercise_of)
}

/// A link without a seed always gives the same cases, so a student who comes back finds their entries.
pub const FIRST_SEED: u32 = 1;

/// A case, and what the student's program gave for it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    pub case: Case,
    /// What a right program prints.
    pub expected: String,
    pub entry: Rc<String>,
    /// There is none until something has been entered.
    pub mark: Option<Mark>,
}

impl Row {
    /// What is expected, for people to read.
    pub fn expected_in_words(&self) -> &str {
        if self.expected.is_empty() { "No result, and no crash" } else { self.expected.trim_end() }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.mark, Some(Mark { outcome: Outcome::Wrong(_), .. }))
    }
}

/// What all the results so far show.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conclusion {
    pub passed: usize,
    pub failed: usize,
    /// The cases that have no entry, or none that can be read.
    pub left: usize,
    /// Once a case has failed, the mistakes that give exactly every result: the passes as well as the failures.
    pub mistakes: Vec<Mistake>,
    /// The index of a case that is left, and that would tell those mistakes apart.
    pub telling_case: Option<usize>,
}

/// ```
/// use chalkbox::games::{pack::Pack, rle::exercise::EXERCISE};
/// let mut pack = Pack::new(&EXERCISE, 7);
/// pack.enter(5, "A4B5C8A11".to_string().into());
/// assert_eq!(pack.conclusion().mistakes[0].name, "The count is never reset");
/// ```
#[derive(Debug, Clone)]
pub struct Pack {
    exercise: &'static Exercise,
    seed: u32,
    rows: Vec<Rc<Row>>,
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        (self.exercise.program, self.seed, &self.rows) == (other.exercise.program, other.seed, &other.rows)
    }
}

impl Pack {
    /// The same seed always gives the same cases.
    pub fn new(exercise: &'static Exercise, seed: u32) -> Self {
        let row = |case: Case| Row { expected: (exercise.right)(&case.input), case, entry: Rc::default(), mark: None };
        let cases = (exercise.cases)(&mut Dice::seed_from_u64(seed.into()));
        Self { exercise, seed, rows: cases.into_iter().map(row).map(Rc::new).collect() }
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn rows(&self) -> &[Rc<Row>] {
        &self.rows
    }

    /// Takes what the student's program printed for a case, and marks it.
    pub fn enter(&mut self, index: usize, entry: Rc<String>) {
        let Some(row) = self.rows.get_mut(index).filter(|row| row.entry != entry).map(Rc::make_mut) else { return };
        row.mark = match entry.len() {
            0..=HEAVY_BYTES if entry.trim().is_empty() => None,
            0..=HEAVY_BYTES => Some((self.exercise.mark)(&row.case.input, &entry)),
            _ => Some(Mark::of(Outcome::Unread(format!(
                "This is past the limit of {} bytes. Does a loop go on for ever?",
                grouped(HEAVY_BYTES)
            )))),
        };
        row.entry = entry;
    }

    pub fn conclusion(&self) -> Conclusion {
        let marks: Vec<&Mark> = self.rows.iter().filter_map(|row| judged(row)).collect();
        let passed = marks.iter().filter(|mark| mark.is_right()).count();
        let mut mistakes =
            marks.iter().find(|mark| !mark.is_right()).map(|mark| mark.suspects.clone()).unwrap_or_default();
        mistakes.retain(|mistake| marks.iter().all(|mark| mark.suspects.contains(mistake)));

        let left = (0..self.rows.len()).filter(|&index| judged(&self.rows[index]).is_none());
        let telling_case =
            telling_apart(left.filter(|_| mistakes.len() > 1), |&index| self.suspects_under(&mistakes, index));
        Conclusion { passed, failed: marks.len() - passed, left: self.rows.len() - marks.len(), mistakes, telling_case }
    }

    /// For a program with each of some mistakes, which mistakes its result in a case would point to.
    fn suspects_under(&self, mistakes: &[Mistake], index: usize) -> Vec<Vec<Mistake>> {
        let input = &self.rows[index].case.input;
        let printouts = (self.exercise.wrong)(input).into_iter().filter(|(mistake, _)| mistakes.contains(mistake));
        printouts.map(|(_, printed)| (self.exercise.mark)(input, &printed).suspects).collect()
    }
}

fn judged(row: &Row) -> Option<&Mark> {
    row.mark.as_ref().filter(|mark| !matches!(mark.outcome, Outcome::Unread(_)))
}

impl Conclusion {
    /// The mistakes to name beside a case. The other results may have ruled out some that fit this one.
    pub fn diagnoses<'a>(&'a self, row: &'a Row) -> &'a [Mistake] {
        match &row.mark {
            Some(_) if row.has_failed() && !self.mistakes.is_empty() => &self.mistakes,
            Some(mark) => mark.diagnoses(),
            None => &[],
        }
    }

    /// Such as "3 passed, 1 failed, 6 to do."
    pub fn tally(&self) -> String {
        match *self {
            Self { passed, failed: 0, left: 0, .. } => format!("All {passed} cases passed."),
            Self { passed, failed, left: 0, .. } => format!("{passed} passed, {failed} failed."),
            Self { passed, failed, left, .. } => format!("{passed} passed, {failed} failed, {left} to do."),
        }
    }

    /// What explains the failures, if there are any.
    pub fn explanation(&self) -> Option<String> {
        Some(match (&self.mistakes[..], self.telling_case) {
            _ if self.failed == 0 => return None,
            ([], _) => "No one mistake that Chalkbox knows gives all of these results.".into(),
            ([mistake], _) => format!("One mistake explains every failure: {}.", mistake.name),
            (several, Some(index)) => {
                format!("Any of {} mistakes would explain this. Case {} tells them apart.", several.len(), index + 1)
            }
            (several, None) => format!("Any of {} mistakes would explain this.", several.len()),
        })
    }
}

//! A pack of test cases for one program, and a student's results in it.

mod conclusion;
pub mod export;
mod name;
mod verdicts;

use std::rc::Rc;

pub use conclusion::Conclusion;
use games::Dice;
pub use name::{FIRST_SEED, PackName};
use rand::SeedableRng;
use site::Program;
use text::{HEAVY_BYTES, number::grouped};

use super::{
    Case, Ending, Mark, Marker, Outcome, Run, elevator,
    finding::{Finding, Values},
    hangman, matrix, nim,
    printout::Printout,
    rle, scramble,
};

/// A longer printout is neither marked nor stored.
pub const MAX_PRINTOUT_BYTES: usize = HEAVY_BYTES;

pub fn marker_of(program: Program) -> &'static Marker {
    match program {
        Program::Hangman => &hangman::MARKER,
        Program::Scramble => &scramble::MARKER,
        Program::Nim => &nim::MARKER,
        Program::Elevator => &elevator::MARKER,
        Program::Rle => &rle::MARKER,
        Program::Matrix => &matrix::MARKER,
    }
}

/// A case, and what the student's program gave for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub case: Case,
    /// What a right program prints.
    pub expected: String,
    pub entry: Rc<String>,
    /// There is none until something has been entered.
    pub mark: Option<Mark>,
    ending: Option<Ending>,
    choice: Option<bool>,
    finding: Option<Rc<Finding>>,
}

impl Row {
    /// What is expected, for people to read.
    pub fn expected_in_words(&self) -> &str {
        if self.expected.is_empty() { "No result, and no crash" } else { self.expected.trim_end() }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.mark, Some(Mark { outcome: Outcome::Wrong(_), .. }))
    }

    pub fn has_passed(&self) -> bool {
        self.mark.as_ref().is_some_and(Mark::is_right)
    }

    pub fn is_to_settle(&self) -> bool {
        self.mark.as_ref().is_some_and(Mark::is_to_settle)
    }

    /// How the run was stopped, in a few words.
    pub fn stop(&self) -> Option<&'static str> {
        if let Values::Stopped(kind, _) = self.finding.as_ref()?.values { Some(kind) } else { None }
    }

    pub fn run(&self) -> Run {
        Run { printed: self.entry.clone(), ending: self.ending, choice: self.choice }
    }
}

/// ```
/// use chalkbox::games::{pack::Pack, rle::exercise::EXERCISE};
/// let mut pack = Pack::new(&EXERCISE, 7);
/// pack.enter(5, "A4B5C8A11".to_string().into());
/// assert_eq!(pack.conclusion().mistakes[0].name, "The count is never reset");
/// ```
#[derive(Debug, Clone)]
pub struct Pack {
    name: PackName,
    marker: &'static Marker,
    rows: Vec<Rc<Row>>,
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.rows == other.rows
    }
}

impl Pack {
    /// The same name always gives the same cases.
    pub fn of(name: PackName) -> Self {
        Self::marked_by(marker_of(name.program), name)
    }

    pub fn marked_by(marker: &'static Marker, name: PackName) -> Self {
        let row = |case: Case| {
            let expected = (marker.right)(&case.input, name.variant);
            Row { expected, case, entry: Rc::default(), mark: None, ending: None, choice: None, finding: None }
        };
        let cases = (marker.cases)(&mut Dice::seed_from_u64(name.seed.into()), name.variant);
        Self { name, marker, rows: cases.into_iter().map(row).map(Rc::new).collect() }
    }

    pub fn name(&self) -> PackName {
        self.name
    }

    pub fn marker(&self) -> &'static Marker {
        self.marker
    }

    pub fn seed(&self) -> u32 {
        self.name.seed
    }

    pub fn rows(&self) -> &[Rc<Row>] {
        &self.rows
    }

    pub fn runs(&self) -> Vec<Run> {
        self.rows.iter().map(|row| row.run()).collect()
    }

    /// What the user checks by eye in a case that no runner can drive.
    pub fn checklist(&self, index: usize) -> Vec<String> {
        let Some(row) = self.rows.get(index).filter(|_| !self.marker.has_console_format) else { return Vec::new() };
        (self.marker.examine)(&row.case.input, self.name.variant, &Printout::pasted("")).mark_alone("").questions
    }

    /// Takes what the student has pasted for a case.
    pub fn enter(&mut self, index: usize, entry: Rc<String>) {
        if self.rows.get(index).is_some_and(|row| row.entry != entry) {
            self.examine(index, Run::pasted(entry));
            self.mark();
        }
    }

    /// Takes a run for each case. Cases past the last are emptied.
    pub fn fill(&mut self, runs: &[Run]) {
        for index in 0..self.rows.len() {
            self.examine(index, runs.get(index).cloned().unwrap_or_default());
        }
        self.mark();
    }

    /// Takes the user's answer to a case's questions, or takes it back.
    pub fn choose(&mut self, index: usize, choice: Option<bool>) {
        if let Some(row) = self.rows.get(index) {
            self.examine(index, Run { choice, ..row.run() });
            self.mark();
        }
    }

    fn examine(&mut self, index: usize, run: Run) {
        if self.rows[index].run() == run {
            return;
        }
        let row = Rc::make_mut(&mut self.rows[index]);
        // A blank entry stands for a run that printed nothing, where that is what a right one does.
        let is_blank = if row.expected.is_empty() { run.printed.is_empty() } else { run.printed.trim().is_empty() };
        let has_run = !is_blank || run.ending.is_some() || run.choice.is_some();
        row.finding = (has_run && run.printed.len() <= MAX_PRINTOUT_BYTES)
            .then(|| (self.marker.examine)(&row.case.input, self.name.variant, &Printout::of(&run)).into());
        row.entry = run.printed;
        row.ending = run.ending;
        row.choice = run.choice;
    }

    /// A case's verdict may rest on the others, so all are marked again. A row that is unchanged keeps its `Rc`.
    fn mark(&mut self) {
        let marks = verdicts::of(&self.rows);
        for (row, mut mark) in self.rows.iter_mut().zip(marks) {
            if row.entry.len() > MAX_PRINTOUT_BYTES {
                let limit = grouped(MAX_PRINTOUT_BYTES);
                let reason =
                    format!("This is past the limit of {limit} bytes, and is not saved. Does a loop go on for ever?");
                mark = Some(Mark::of(Outcome::Unread(reason)));
            }
            if row.mark != mark {
                Rc::make_mut(row).mark = mark;
            }
        }
    }
}

//! A pack of test cases for one program, and a student's results in it.

use std::rc::Rc;

use games::Dice;
use rand::SeedableRng;
use site::Program;
use text::{HEAVY_BYTES, grouped};

use crate::{
    case::{Case, Marker},
    elevator, hangman,
    mark::{Mark, Outcome},
    matrix, nim,
    pack_name::{FIRST_SEED, PackName},
    printout::Printout,
    rle,
    row::Row,
    run::RecordedRun,
    scramble, verdicts,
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

/// The test cases of one program, with one student's printouts and marks.
#[derive(Debug, Clone, PartialEq)]
pub struct Pack {
    name: PackName,
    rows: Vec<Rc<Row>>,
}

impl Pack {
    /// The same name always gives the same cases.
    pub fn of(name: PackName) -> Self {
        let marker = marker_of(name.program);
        let row = |case: Case| {
            let expected = (marker.right)(&case.input, name.variant);
            Row { expected, case, run: RecordedRun::default(), mark: None, finding: None }
        };
        let cases = (marker.cases)(&mut Dice::seed_from_u64(name.seed.into()), name.variant);
        Self { name, rows: cases.into_iter().map(row).map(Rc::new).collect() }
    }

    /// The cases that a link with no seed gives.
    pub fn usual(program: Program) -> Self {
        Self::of(PackName::usual(program, FIRST_SEED))
    }

    pub fn name(&self) -> PackName {
        self.name
    }

    pub fn marker(&self) -> &'static Marker {
        marker_of(self.name.program)
    }

    pub fn rows(&self) -> &[Rc<Row>] {
        &self.rows
    }

    pub fn runs(&self) -> Vec<RecordedRun> {
        self.rows.iter().map(|row| row.run.clone()).collect()
    }

    /// The questions that the user answers by eye for a case of a word game. It is empty for the other programs.
    pub fn checklist(&self, index: usize) -> Vec<String> {
        let Some(row) = self.rows.get(index).filter(|_| !self.marker().has_console_format) else { return Vec::new() };
        (self.marker().examine)(&row.case.input, self.name.variant, &Printout::pasted("")).mark_alone("").questions
    }

    /// Takes what the student has pasted for a case.
    pub fn enter(&mut self, index: usize, entry: Rc<String>) {
        if self.rows.get(index).is_some_and(|row| row.run.printed != entry) {
            self.examine(index, RecordedRun::pasted(entry));
            self.mark();
        }
    }

    /// Replaces every case's run. If there are fewer runs than cases, the remaining cases are emptied.
    pub fn fill(&mut self, runs: &[RecordedRun]) {
        for index in 0..self.rows.len() {
            self.examine(index, runs.get(index).cloned().unwrap_or_default());
        }
        self.mark();
    }

    /// Records the user's answer to a case's questions. `None` takes the answer back.
    pub fn choose(&mut self, index: usize, choice: Option<bool>) {
        if let Some(row) = self.rows.get(index) {
            self.examine(index, RecordedRun { choice, ..row.run.clone() });
            self.mark();
        }
    }

    fn examine(&mut self, index: usize, run: RecordedRun) {
        if self.rows[index].run == run {
            return;
        }
        let marker = self.marker();
        let row = Rc::make_mut(&mut self.rows[index]);
        // Where a right program prints nothing, a pasted blank line counts as a run.
        let is_blank = if row.expected.is_empty() { run.printed.is_empty() } else { run.printed.trim().is_empty() };
        let has_run = !is_blank || run.ending.is_some() || run.choice.is_some();
        row.finding = (has_run && run.printed.len() <= MAX_PRINTOUT_BYTES)
            .then(|| (marker.examine)(&row.case.input, self.name.variant, &Printout::of(&run)).into());
        row.run = run;
    }

    /// Marks every case again, because one case's verdict can depend on the others. An unchanged row keeps its `Rc`, so
    /// the page need not redraw it.
    fn mark(&mut self) {
        let marks = verdicts::marks(&self.rows);
        for (row, mut mark) in self.rows.iter_mut().zip(marks) {
            if row.run.printed.len() > MAX_PRINTOUT_BYTES {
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

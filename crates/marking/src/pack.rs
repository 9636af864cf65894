//! A pack of test cases for one program, and a student's results in it.

use std::rc::Rc;

use games::Dice;
use itertools::Itertools;
use rand::SeedableRng;
use site::Program;
use text::{HEAVY_BYTES, grouped};

use crate::{
    case::{Attempt, Case, Marker, Variant},
    elevator,
    finding::{Finding, Values},
    hangman,
    mark::{Mark, Outcome},
    matrix, nim,
    pack_name::{FIRST_SEED, PackName},
    printout::Printout,
    rle,
    row::Row,
    run::RecordedRun,
    scheme::MarkScheme,
    scramble,
    stop::Stop,
    verdicts,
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
    scheme: Rc<MarkScheme>,
    rows: Vec<Rc<Row>>,
    /// Whether the printouts show that the program follows the dialogue.
    is_driven: bool,
}

impl Pack {
    /// The same name always gives the same cases.
    pub fn of(name: PackName) -> Self {
        Self::under(name, Rc::default())
    }

    /// The cases that a link with no seed gives.
    pub fn usual(program: Program) -> Self {
        Self::of(PackName::usual(program, FIRST_SEED))
    }

    /// With a lecturer's own cases at the end, and marked by their conventions.
    pub fn under(name: PackName, scheme: Rc<MarkScheme>) -> Self {
        let marker = marker_of(name.program);
        let mut cases = (marker.cases)(&mut Dice::seed_from_u64(name.seed.into()), name.variant);
        let added = scheme.added.iter().filter_map(|typed| (marker.console.as_ref()?.read_case)(typed).ok());
        cases.extend(added.map(|input| Case { is_added: true, ..Case::new("Added by the lecturer", input) }));
        let row = |case: Case| Row {
            expected: (marker.right)(&case.input, name.variant),
            typed: marker.typed(&case.input, name.variant),
            case,
            run: RecordedRun::default(),
            mark: None,
            finding: None,
        };
        Self { name, scheme, rows: cases.into_iter().map(row).map(Rc::new).collect(), is_driven: false }
    }

    pub fn name(&self) -> PackName {
        self.name
    }

    pub fn scheme(&self) -> &Rc<MarkScheme> {
        &self.scheme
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

    /// The input of a new case, from what a lecturer has typed, or why it cannot be one.
    pub fn read_case(&self, typed: &str) -> Result<String, String> {
        let console = self.marker().console.as_ref().ok_or("A word game takes no cases of your own.")?;
        let input = (console.read_case)(typed)?;
        match self.rows.iter().position(|row| row.case.input == input) {
            Some(index) => Err(format!("Case {} already has that input.", index + 1)),
            None => Ok(input),
        }
    }

    /// Why a runner's results get no score. Returns `None` if the program could be driven, or nothing was run.
    pub fn reason_not_run(&self) -> Option<String> {
        let run = &self.rows.iter().find(|row| row.run.ending.is_some() && !self.is_driven)?.run;
        Some(match Printout::of(run).stop {
            Some(stop @ (Stop::NotStarted(_) | Stop::NotCompiled(_) | Stop::Crashed(_) | Stop::TimedOut)) => {
                stop.to_string()
            }
            _ if self.rows.iter().all(|row| row.run.printed == run.printed) => {
                "It prints the same whatever is typed.".into()
            }
            _ => "It follows none of the dialogues that Chalkbox can type.".into(),
        })
    }

    /// The questions that the user answers by eye for a case of a word game. It is empty for the other programs.
    pub fn checklist(&self, index: usize) -> Vec<String> {
        let Some(row) = self.rows.get(index).filter(|_| self.marker().console.is_none()) else { return Vec::new() };
        self.marker().examine_alone(&row.case.input, self.name.variant, "").mark_alone("").questions
    }

    /// Takes what the student has pasted for a case.
    pub fn enter(&mut self, index: usize, entry: Rc<String>) {
        self.change(index, |run| *run = RecordedRun::pasted(entry));
    }

    /// Records the user's own verdict on a case. `None` takes it back.
    pub fn choose(&mut self, index: usize, choice: Option<bool>) {
        self.change(index, |run| run.choice = choice);
    }

    fn change(&mut self, index: usize, change: impl FnOnce(&mut RecordedRun)) {
        let mut runs = self.runs();
        if let Some(run) = runs.get_mut(index) {
            change(run);
            self.fill(&runs);
        }
    }

    /// Replaces every case's run, and marks them. If there are fewer runs than cases, the remaining cases are emptied.
    pub fn fill(&mut self, runs: &[RecordedRun]) {
        let marker = self.marker();
        let mut rows: Vec<Row> = self.rows.iter().map(|row| Row { finding: None, ..Row::clone(row) }).collect();
        for (index, row) in rows.iter_mut().enumerate() {
            row.run = runs.get(index).cloned().unwrap_or_default();
            row.typed = marker.typed(&row.case.input, self.variant_of(&row.run));
        }
        let attempts = rows.iter().filter(|row| row.is_entered()).map(|row| Attempt {
            input: &row.case.input,
            typed: row.typed.clone(),
            variant: self.variant_of(&row.run),
            printout: Printout::of(&row.run),
        });
        let findings = (marker.examine)(&attempts.collect_vec());
        self.is_driven = findings.iter().any(|finding| finding.is_in_step);
        for (row, finding) in rows.iter_mut().filter(|row| row.is_entered()).zip(findings) {
            // A pasted printout that is right needs no other case to vouch for it.
            let stands = self.is_driven || (row.run.ending.is_none() && finding.values == Values::Right);
            row.finding = Some(if stands { finding } else { verdicts::undriven(finding, row) }.into());
        }

        let marks = verdicts::marks(&rows, &self.scheme);
        for ((old, mut row), mark) in self.rows.iter_mut().zip(rows).zip(marks) {
            row.mark = mark.or_else(|| (row.run.printed.len() > MAX_PRINTOUT_BYTES).then(too_long));
            // An unchanged row keeps its `Rc`, so the page need not redraw it.
            if **old != row {
                *old = row.into();
            }
        }
    }

    /// A run that names no dialogue was typed in the pack's own.
    fn variant_of(&self, run: &RecordedRun) -> Variant {
        Variant { dialogue: run.dialogue.unwrap_or(self.name.variant.dialogue), ..self.name.variant }
    }

    /// How well the runs fit the dialogue that they were typed in. The greatest is the program's.
    pub(crate) fn fit(&self) -> [usize; 4] {
        let findings = || self.rows.iter().filter(|row| !row.case.is_extra).filter_map(|row| row.finding.as_deref());
        let count = |test: fn(&Finding) -> bool| findings().filter(|finding| test(finding)).count();
        [
            count(|finding| finding.is_in_step),
            count(|finding| finding.values == Values::Right),
            count(|finding| !finding.has_stopped),
            count(|finding| finding.values == Values::Right && finding.doubts.is_empty()),
        ]
    }
}

fn too_long() -> Mark {
    let limit = grouped(MAX_PRINTOUT_BYTES);
    let reason = format!("This is past the limit of {limit} bytes, and is not saved. Does a loop go on for ever?");
    Mark::of(Outcome::Unread(reason))
}

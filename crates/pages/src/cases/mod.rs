//! The test cases of one program: the user's own results, and those of a class.

mod address;
mod import;

use std::{collections::HashMap, rc::Rc};

pub use address::{case_files, link_to};
use games::roll;
use marking::{
    FIRST_SEED, MAX_PRINTOUT_BYTES, MAX_STUDENTS, Pack, PackName, RecordedRun, Student, StudentResults, Variant,
};
use serde::{Deserialize, Serialize};
use text::{counted, grouped, quoted};

use self::{address::pack_in, import::import};
use crate::{
    Effect, Effects, Link, OpenedText, PageState, Report, World, parameters,
    store::{Change, Saved, Store, case_results},
    store_then,
};

/// New seeds stay short enough to read out to a class.
const NEW_SEEDS: usize = 99_998;
/// So many students are marked between two draws, so that a large class never holds the page up.
const STUDENTS_AT_ONCE: usize = 15;

#[derive(Clone)]
pub struct State {
    pub own: Pack,
    /// In the order of their names.
    pub class: Vec<Rc<Student>>,
    /// How many more are stored, and have yet to be marked.
    pub unmarked: usize,
    /// The student whose cases are shown in place of the user's own.
    pub student: Option<String>,
    /// Those for which the program has results too.
    pub other_seeds: Vec<u32>,
    pub report: Option<Report>,
}

/// Results that were cleared or replaced.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Lost {
    own: Option<Vec<RecordedRun>>,
    students: Vec<StudentResults>,
}

impl Saved for Lost {}

pub enum Action {
    Enter(usize, Rc<String>),
    /// Answers a case's questions, or takes the answer back. With no student, it is the user's own case.
    Choose {
        student: Option<String>,
        index: usize,
        choice: Option<bool>,
    },
    Import(Vec<Result<OpenedText, String>>),
    ClearOwn,
    ClearClass,
    Restore(Lost),
    Vary(Variant),
    NewCases,
    Report(Report),
    Reload,
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, problems) = link.read::<parameters::TestCases>();
        let mut state = Self::of(pack_in(&given), &world.store);
        state.student = given.student;
        state.report = Report::of_link(link, problems);
        let mut effects = state.load(&world.store);
        effects.push(state.set_address());
        (state, effects)
    }

    fn of(pack: PackName, store: &Store) -> Self {
        let other_seeds = case_results::other_seeds(store, pack);
        Self { own: Pack::of(pack), class: Vec::new(), unmarked: 0, student: None, other_seeds, report: None }
    }

    pub fn name(&self) -> PackName {
        self.own.name()
    }

    /// Each pack has its own offers to undo.
    pub fn undo_route(&self) -> String {
        format!("tests:{}:{}", self.name().program.name(), self.name().tag())
    }

    pub fn open_student(&self) -> Option<&Rc<Student>> {
        self.class.iter().find(|student| Some(&student.name) == self.student.as_ref())
    }

    /// The first student who has a case that waits for the user, and its index.
    pub fn next_to_settle(&self) -> Option<(&Rc<Student>, usize)> {
        self.class.iter().find_map(|student| Some((student, student.next_to_settle()?)))
    }

    fn set_address(&self) -> Effect<Action> {
        Effect::SetAddress(link_to(self.name(), self.student.as_deref()).fragment())
    }

    /// Follows the store, and marks only the students whose results have changed.
    fn load(&mut self, store: &Store) -> Effects<Action> {
        let name = self.name();
        let own_run = |(index, run): (usize, RecordedRun)| {
            let stored = case_results::own(store, name, index);
            // A printout that is too long to store stays in its box.
            if stored.is_empty() && run.printed.len() > MAX_PRINTOUT_BYTES { run } else { stored }
        };
        self.own.fill(&self.own.runs().into_iter().enumerate().map(own_run).collect::<Vec<RecordedRun>>());

        let stored = case_results::class(store, name);
        if let Some(missing) = self.student.take_if(|open| stored.iter().all(|results| results.name != *open)) {
            self.report = Some(Report::Problem(format!("There are no results here for {}.", quoted(&missing))));
        }
        let blank = Pack::of(name);
        let mut known: HashMap<String, Rc<Student>> =
            self.class.drain(..).map(|student| (student.name.clone(), student)).collect();
        let mut allowance = STUDENTS_AT_ONCE;
        for results in &stored {
            match known.remove(&results.name) {
                Some(student) if student.pack.runs() == results.runs => self.class.push(student),
                _ if allowance == 0 && self.student.as_ref() != Some(&results.name) => {}
                earlier => {
                    allowance = allowance.saturating_sub(1);
                    let pack = earlier.map_or_else(|| blank.clone(), |student| student.pack.clone());
                    self.class.push(Student::marked(results, pack).into());
                }
            }
        }
        self.unmarked = stored.len() - self.class.len();
        if self.unmarked > 0 { vec![Effect::After(0, Action::Reload)] } else { Vec::new() }
    }

    fn save_own(&self, index: usize) -> Effects<Action> {
        let save = self.own.rows().get(index).map(|row| case_results::save_own(self.name(), index, &row.run));
        vec![Effect::Store(Vec::from_iter(save))]
    }

    fn choose(&mut self, student: Option<String>, index: usize, choice: Option<bool>) -> Effects<Action> {
        let Some(name) = student else {
            self.own.choose(index, choice);
            return self.save_own(index);
        };
        let pack = self.name();
        let Some(student) = self.class.iter_mut().find(|student| student.name == name) else { return Vec::new() };
        let student = Rc::make_mut(student);
        student.pack.choose(index, choice);
        student.conclusion = student.pack.conclusion();
        vec![Effect::Store(vec![case_results::save_student(pack, &student.results())])]
    }

    fn import(&mut self, files: Vec<Result<OpenedText, String>>, store: &Store) -> Effects<Action> {
        let mut import = import(files, self.name());
        let mut effects = Vec::new();
        if import.pack != self.name() {
            *self = Self::of(import.pack, store);
            self.load(store);
            effects.push(self.set_address());
        }
        let class = case_results::class(store, self.name());
        let newcomers = import.students.iter().filter(|new| class.iter().all(|old| old.name != new.name));
        if class.len() + newcomers.count() > MAX_STUDENTS {
            import.problems.push(format!("A class has at most {} students, so none was added.", grouped(MAX_STUDENTS)));
            import.students.clear();
        }
        self.report = refusal(import.problems);

        for student in &mut import.students {
            if let Some(old) = class.iter().find(|old| old.name == student.name) {
                keep_choices(&mut student.runs, &old.runs);
            }
        }
        let new = match &mut import.students[..] {
            [one] if class.is_empty() => {
                keep_choices(&mut one.runs, &self.own.runs());
                Lost { own: Some(one.runs.clone()), students: Vec::new() }
            }
            _ => Lost { own: None, students: import.students },
        };
        effects.extend(self.put(new, store));
        effects
    }

    /// Stores some results, and offers back any that they replace.
    fn put(&self, new: Lost, store: &Store) -> Effects<Action> {
        let mut lost = Lost::default();
        let mut changes = Vec::new();
        if let Some(runs) = &new.own {
            let old = self.own.runs();
            changes.extend(runs.iter().enumerate().map(|(index, run)| case_results::save_own(self.name(), index, run)));
            lost.own = (old != *runs && !old.iter().all(RecordedRun::is_empty)).then_some(old);
        }
        lost.students = case_results::class(store, self.name());
        lost.students.retain(|old| new.students.iter().any(|new| new.name == old.name && new != old));
        changes.extend(new.students.iter().map(|results| case_results::save_student(self.name(), results)));
        self.change(changes, lost, "Earlier results were replaced.")
    }

    fn change(&self, changes: Vec<Change>, lost: Lost, message: &str) -> Effects<Action> {
        let mut effects = store_then(changes, Action::Reload);
        if lost != Lost::default() {
            effects.push(Effect::undo(&self.undo_route(), message, &lost));
        }
        effects
    }
}

/// A choice stands for as long as the run that it was about is the same.
fn keep_choices(new: &mut [RecordedRun], old: &[RecordedRun]) {
    for (new, old) in new.iter_mut().zip(old) {
        if new.printed == old.printed && new.ending == old.ending {
            new.choice = old.choice;
        }
    }
}

fn refusal(mut problems: Vec<String>) -> Option<Report> {
    const MOST_NAMED: usize = 5;
    let more = problems.len().saturating_sub(MOST_NAMED);
    if more > 0 {
        problems.truncate(MOST_NAMED);
        problems.push(format!("{} could not be used either.", counted(more, "other file")));
    }
    (!problems.is_empty()).then(|| Report::FileRefused(problems.join(" ")))
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = case_results::PREFIXES;
    const RELOAD: Option<Action> = Some(Action::Reload);

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let name = self.name();
        if !matches!(action, Action::Reload) {
            self.report = None;
        }
        match action {
            Action::Enter(index, entry) => {
                self.own.enter(index, entry);
                self.save_own(index)
            }
            Action::Choose { student, index, choice } => self.choose(student, index, choice),
            Action::Import(files) => self.import(files, &world.store),
            Action::ClearOwn => {
                let old = self.own.runs();
                self.own.fill(&[]);
                let changes =
                    (0..old.len()).map(|index| case_results::save_own(name, index, &RecordedRun::default())).collect();
                self.change(changes, Lost { own: Some(old), students: Vec::new() }, "Your results were cleared.")
            }
            Action::ClearClass => {
                let students = case_results::class(&world.store, name);
                let changes =
                    students.iter().map(|student| case_results::student_key(name, &student.name).remove()).collect();
                self.change(changes, Lost { own: None, students }, "The class was cleared.")
            }
            Action::Restore(lost) => self.put(lost, &world.store),
            Action::Vary(variant) => {
                *self = Self::of(name.varied(variant), &world.store);
                vec![self.set_address(), Effect::Then(Action::Reload)]
            }
            Action::NewCases => {
                let seed = FIRST_SEED + 1 + roll(&mut world.dice, NEW_SEEDS) as u32;
                vec![Effect::Go(link_to(PackName { seed, ..name }, None).fragment())]
            }
            Action::Report(report) => {
                self.report = Some(report);
                Vec::new()
            }
            Action::Reload => self.load(&world.store),
        }
    }
}

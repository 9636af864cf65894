//! The test cases of one program: the user's own results, and those of a class.

mod address;
mod import;
mod loading;
mod roster;

use std::{mem, rc::Rc};

pub use address::{View, case_files, link_to, link_to_cases};
use games::roll;
use marking::{Convention, FIRST_SEED, MAX_NAME_CHARACTERS, MarkScheme, Pack, PackName, Part, Student, StudentResults};
use serde::{Deserialize, Serialize};
use text::{clipped, counted, quoted, tidy};

use self::{
    address::{BETWEEN_CASES, added_in, pack_in, view_in},
    loading::Work,
};
use crate::{
    Effect, Effects, Link, OpenedText, PageState, Report, World, fits_in_link, parameters,
    store::{Change, Saved, Store, case_results},
    store_then,
};

/// New seeds stay short enough to read out to a class.
const NEW_SEEDS: usize = 99_998;
const MOST_ADDED_CASES: usize = 20;

#[derive(Clone)]
pub struct State {
    pub own: Pack,
    own_results: StudentResults,
    /// In the order of their names.
    pub class: Vec<Rc<Student>>,
    pub view: View,
    /// Those for which the program has results too.
    pub other_seeds: Vec<u32>,
    pub report: Option<Report>,
    /// Why the case or the name that was last typed is refused.
    pub refusal: Option<String>,
    /// What is typed for a new case.
    pub new_case: Rc<String>,
    /// What the latest files replaced.
    replaced: Vec<StudentResults>,
    /// False while the added cases are a link's, and not those that this device has.
    is_scheme_stored: bool,
    work: Work,
}

/// Results that were cleared or replaced.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Lost {
    own: Option<StudentResults>,
    students: Vec<StudentResults>,
}

impl Saved for Lost {}

pub enum Action {
    Enter(usize, Rc<String>),
    /// Gives the user's verdict on one of their own cases, or takes it back.
    Choose(usize, Option<bool>),
    /// Does something to the student who has this label.
    Edit(String, Edit),
    Import(Vec<Result<OpenedText, String>>),
    KeepBoth,
    ClearOwn,
    ClearClass,
    Restore(Lost),
    Weigh(Part, u8),
    Accept(Convention, Option<bool>),
    TypeCase(Rc<String>),
    AddCase,
    RemoveCase(String),
    SetTopFloor(u32),
    NewCases,
    Report(Report),
    Reload,
    Work,
}

pub enum Edit {
    Choose(usize, Option<bool>),
    /// Gives a percentage of a part in place of the marker's, or takes that back.
    Give(Part, Option<u8>),
    Rename(String),
    Remove,
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, mut problems) = link.read::<parameters::TestCases>();
        let mut state = Self::of(pack_in(&given), view_in(&given), &world.store);
        state.is_scheme_stored = given.add.is_none();
        let refusals = added_in(&given).take(MOST_ADDED_CASES + 1).filter_map(|typed| state.add_case(typed).err());
        problems.extend(refusals.map(|refusal| format!("A case in the link is left out. {refusal}")));
        state.report = Report::of_link(link, problems);
        let mut effects = state.load(&world.store);
        effects.push(state.set_address());
        (state, effects)
    }

    fn of(pack: PackName, view: View, store: &Store) -> Self {
        let own = Pack::of(pack);
        Self {
            view: if own.marker().console.is_some() { view } else { View::Either },
            own,
            own_results: StudentResults::default(),
            class: Vec::new(),
            other_seeds: case_results::other_seeds(store, pack),
            report: None,
            refusal: None,
            new_case: Rc::default(),
            replaced: Vec::new(),
            is_scheme_stored: true,
            work: Work::default(),
        }
    }

    pub fn name(&self) -> PackName {
        self.own.name()
    }

    /// Each pack has its own offers to undo.
    pub fn undo_route(&self) -> String {
        format!("tests:{}:{}", self.name().program.name(), self.name().tag())
    }

    pub fn link(&self, view: &View) -> Link {
        link_to(self.name(), &self.own.scheme().added, view)
    }

    pub fn shows_class(&self) -> bool {
        match self.view {
            View::Either => !self.class.is_empty() || self.students_to_go() > 1,
            View::Own => false,
            View::Class | View::Student(_) => true,
        }
    }

    pub fn open_student(&self) -> Option<&Rc<Student>> {
        let View::Student(label) = &self.view else { return None };
        self.class.iter().find(|student| student.results.label() == *label)
    }

    /// The class, with those who need a look first.
    pub fn roster(&self) -> impl Iterator<Item = &Rc<Student>> {
        let those = |need: bool| self.class.iter().filter(move |student| student.needs_a_look() == need);
        those(true).chain(those(false))
    }

    /// The first student who has a case that waits for the user, and its index.
    pub fn next_to_settle(&self) -> Option<(&Rc<Student>, usize)> {
        self.class.iter().find_map(|student| Some((student, student.next_to_settle()?)))
    }

    /// Which file the user's own results are from, and in which dialogue.
    pub fn how_own_was_run(&self) -> String {
        self.own_results.how_it_was_run()
    }

    /// Where things stand, in a sentence or two.
    pub fn summary(&self) -> String {
        let of_pack = |pack: &Pack| {
            let conclusion = pack.conclusion();
            format!("{} {}", conclusion.summary(), conclusion.explanation().unwrap_or_default())
        };
        let students = counted(self.class.len(), "student");
        let summary = match self.class.iter().filter(|student| student.needs_a_look()).count() {
            _ if self.students_to_go() > 0 => format!("Marking: {} to go…", counted(self.students_to_go(), "student")),
            _ if let Some(student) = self.open_student() => of_pack(&student.pack),
            _ if !self.shows_class() => of_pack(&self.own),
            _ if self.class.is_empty() => "No class yet.".into(),
            0 => format!("{students}, all marked."),
            1 => format!("{students}. 1 needs a look."),
            waiting => format!("{students}. {waiting} need a look."),
        };
        tidy(&format!("{summary} {}", self.report.as_ref().and_then(Report::remark).unwrap_or_default()))
    }

    fn set_address(&self) -> Effect<Action> {
        Effect::SetAddress(self.link(&self.view).fragment())
    }

    fn change(&self, changes: Vec<Change>, lost: Lost, message: &str) -> Effects<Action> {
        let mut effects = store_then(changes, Action::Reload);
        if lost != Lost::default() {
            effects.push(Effect::undo(&self.undo_route(), message, &lost));
        }
        effects
    }

    fn save_own(&mut self, index: usize) -> Effects<Action> {
        self.own_results.take_runs(&self.own);
        let save = self.own.rows().get(index).map(|row| case_results::save_own_run(&self.own, index, &row.run));
        vec![Effect::Store(Vec::from_iter(save))]
    }

    fn change_scheme(&mut self, change: impl FnOnce(&mut MarkScheme)) {
        let mut scheme = MarkScheme::clone(self.own.scheme());
        change(&mut scheme);
        self.own = Pack::under(self.name(), scheme.into());
    }

    fn save_scheme(&mut self) -> Change {
        self.is_scheme_stored = true;
        case_results::save_scheme(self.name(), self.own.scheme())
    }

    fn set_scheme(&mut self, change: impl FnOnce(&mut MarkScheme)) -> Effects<Action> {
        self.change_scheme(change);
        vec![Effect::Store(vec![self.save_scheme()]), self.set_address(), Effect::Then(Action::Reload)]
    }

    fn add_case(&mut self, typed: &str) -> Result<(), String> {
        let mut added = self.own.scheme().added.clone();
        added.push(self.own.read_case(typed)?);
        if added.len() > MOST_ADDED_CASES || !fits_in_link(&added.join(BETWEEN_CASES)) {
            return Err(format!(
                "A link holds at most {MOST_ADDED_CASES} cases of your own, with 2,000 characters in all."
            ));
        }
        self.change_scheme(|scheme| scheme.added = added);
        Ok(())
    }

    fn edit(&mut self, label: &str, edit: Edit) -> Effects<Action> {
        let Some(student) = self.class.iter().find(|student| student.results.label() == label) else {
            return Vec::new();
        };
        let mut results = student.results.clone();
        let old_key = case_results::student_key(self.name(), &results);
        match edit {
            Edit::Choose(index, choice) => {
                let mut pack = student.pack.clone();
                pack.choose(index, choice);
                results.take_runs(&pack);
            }
            Edit::Give(part, Some(percentage)) => _ = results.given.insert(part, percentage),
            Edit::Give(part, None) => _ = results.given.remove(&part),
            Edit::Rename(name) => {
                results.name = clipped(&tidy(&name), MAX_NAME_CHARACTERS);
                let is_taken =
                    results.label() != label && self.class.iter().any(|other| other.results.label() == results.label());
                if results.name.is_empty() || is_taken {
                    self.refusal = Some(if is_taken {
                        format!("{} is already in the class.", quoted(&results.label()))
                    } else {
                        "Type a name.".into()
                    });
                    return Vec::new();
                }
                self.view = View::Student(results.label());
            }
            Edit::Remove => {
                self.view = View::Class;
                let mut effects = self.change(
                    vec![old_key.remove()],
                    Lost { own: None, students: vec![results] },
                    &format!("{} was removed.", quoted(label)),
                );
                effects.push(self.set_address());
                return effects;
            }
        }
        let changes = vec![old_key.remove(), case_results::student_key(self.name(), &results).save(&results)];
        vec![Effect::Store(changes), self.set_address(), Effect::Then(Action::Reload)]
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = case_results::PREFIXES;
    const RELOAD: Option<Action> = Some(Action::Reload);

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let name = self.name();
        let mut replaced = Vec::new();
        if !matches!(action, Action::Reload | Action::Work) {
            self.report = None;
            self.refusal = None;
            replaced = mem::take(&mut self.replaced);
        }
        match action {
            Action::Enter(index, entry) => {
                self.own.enter(index, entry);
                self.save_own(index)
            }
            Action::Choose(index, choice) => {
                self.own.choose(index, choice);
                self.save_own(index)
            }
            Action::Edit(label, edit) => self.edit(&label, edit),
            Action::Import(files) => self.import(files, &world.store),
            Action::KeepBoth if replaced.is_empty() => Vec::new(),
            Action::KeepBoth => self.keep_both(replaced, &world.store),
            Action::ClearOwn => {
                let lost = Lost { own: Some(self.own_results.clone()), students: Vec::new() };
                self.own.fill(&[]);
                self.change(
                    case_results::save_own(&self.own, &StudentResults::default()),
                    lost,
                    "Your results were cleared.",
                )
            }
            Action::ClearClass => {
                let students = case_results::class(&world.store, name);
                let changes =
                    students.iter().map(|student| case_results::student_key(name, student).remove()).collect();
                self.view = View::Class;
                self.change(changes, Lost { own: None, students }, "The class was cleared.")
            }
            Action::Restore(lost) => self.put(lost, &world.store),
            Action::Weigh(part, weight) => self.set_scheme(|scheme| _ = scheme.weights.insert(part, weight)),
            Action::Accept(convention, Some(is_yes)) => {
                self.set_scheme(|scheme| _ = scheme.accepted.insert(convention, is_yes))
            }
            Action::Accept(convention, None) => self.set_scheme(|scheme| _ = scheme.accepted.remove(&convention)),
            Action::TypeCase(typed) => {
                self.new_case = typed;
                Vec::new()
            }
            Action::AddCase => {
                self.refusal = self.add_case(&self.new_case.clone()).err();
                if self.refusal.is_some() {
                    return Vec::new();
                }
                self.new_case = Rc::default();
                self.set_scheme(|_| {})
            }
            Action::RemoveCase(input) => {
                // It goes back into the box, from which it can be added again.
                self.new_case = input.clone().into();
                self.set_scheme(|scheme| scheme.added.retain(|added| *added != input))
            }
            Action::SetTopFloor(top) => {
                *self = Self::of(name.with_top_floor(top), mem::take(&mut self.view), &world.store);
                vec![Effect::Then(Action::Reload), self.set_address()]
            }
            Action::NewCases => {
                let seed = FIRST_SEED + 1 + roll(&mut world.dice, NEW_SEEDS) as u32;
                let view = if self.shows_class() { View::Class } else { View::Either };
                vec![Effect::Go(link_to(PackName { seed, ..name }, &self.own.scheme().added, &view).fragment())]
            }
            Action::Report(report) => {
                self.report = Some(report);
                Vec::new()
            }
            Action::Reload => self.load(&world.store),
            Action::Work => self.work(&world.store),
        }
    }
}

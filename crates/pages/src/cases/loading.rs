//! Brings results into the page, from storage or from files, a few students at a time.

use std::{collections::HashMap, mem, rc::Rc};

use marking::{MAX_PRINTOUT_BYTES, MAX_STUDENTS, Pack, RecordedRun, Student, StudentResults};
use text::{grouped, listed, natural_order, quoted};

use super::{
    Action, Lost, State, View,
    import::Import,
    roster::{join, name_apart},
};
use crate::{
    Effect, Effects, OpenedText, Report,
    store::{Store, case_results},
};

/// So many students are marked between two draws, so that a large class never holds the page up.
const STUDENTS_AT_ONCE: usize = 10;

#[derive(Clone, Default)]
pub(super) struct Work {
    import: Option<Import>,
    unmarked: Vec<Rc<StudentResults>>,
    /// These become the class once none is unmarked.
    marked: Vec<Rc<Student>>,
}

impl State {
    /// How many students have yet to be read or marked.
    pub fn students_to_go(&self) -> usize {
        self.work.import.as_ref().map_or(self.work.unmarked.len(), |import| import.waiting.len())
    }

    /// Follows the store, and marks only the students whose results have changed.
    pub(super) fn load(&mut self, store: &Store) -> Effects<Action> {
        let mut scheme = case_results::scheme(store, self.name());
        if !self.is_scheme_stored {
            scheme.added.clone_from(&self.own.scheme().added);
        }
        let blank = Pack::under(self.name(), scheme.into());
        let shown = self.own.runs();
        self.own_results = case_results::own(store, &blank);
        let mut runs = self.own_results.runs_in(&blank);
        // A printout that is too long to store stays in its box.
        for (run, shown) in
            runs.iter_mut().zip(shown).filter(|(run, shown)| run.is_empty() && shown.printed.len() > MAX_PRINTOUT_BYTES)
        {
            *run = shown;
        }
        if blank.scheme() != self.own.scheme() {
            self.own = blank.clone();
        }
        self.own.fill(&runs);

        let known = self.class.iter().cloned().chain(mem::take(&mut self.work.marked));
        let mut known: HashMap<String, Rc<Student>> = known.map(|student| (student.results.label(), student)).collect();
        self.work.unmarked.clear();
        for results in case_results::class(store, self.name()) {
            match known.remove(&results.label()) {
                Some(student) if student.results == results && student.pack.scheme() == blank.scheme() => {
                    self.work.marked.push(student)
                }
                _ => self.work.unmarked.push(results.into()),
            }
        }
        self.mark_some()
    }

    /// Goes on with whatever is under way.
    pub(super) fn work(&mut self, store: &Store) -> Effects<Action> {
        let blank = self.blank();
        let Some(import) = &mut self.work.import else { return self.mark_some() };
        for recording in import.waiting.split_off(import.waiting.len().saturating_sub(STUDENTS_AT_ONCE)).iter().rev() {
            import.ready.push(recording.results(&blank).into());
        }
        match self.work.import.take_if(|import| import.waiting.is_empty()) {
            Some(import) => self.admit(import, store),
            None => vec![Effect::After(0, Action::Work)],
        }
    }

    fn blank(&self) -> Pack {
        Pack::under(self.name(), self.own.scheme().clone())
    }

    fn mark_some(&mut self) -> Effects<Action> {
        let blank = self.blank();
        let Work { import, unmarked, marked } = &mut self.work;
        let some = unmarked.split_off(unmarked.len().saturating_sub(STUDENTS_AT_ONCE));
        marked.extend(
            some.into_iter().map(|results| Student::marked(Rc::unwrap_or_clone(results), blank.clone()).into()),
        );
        if !unmarked.is_empty() || import.is_some() {
            return vec![Effect::After(0, Action::Work)];
        }
        // They stay in `marked` too, so that doing this again changes nothing.
        marked.sort_by(|one, other| natural_order(&one.results.label(), &other.results.label()));
        self.class = marked.clone();
        if let View::Student(label) = &self.view
            && self.open_student().is_none()
        {
            self.report = Some(Report::Problem(format!("There are no results here for {}.", quoted(label))));
            self.view = View::Either;
            return vec![self.set_address()];
        }
        Vec::new()
    }

    pub(super) fn import(&mut self, files: Vec<Result<OpenedText, String>>, store: &Store) -> Effects<Action> {
        let mut import = Import::of(files, self.name());
        if import.pack != self.name() {
            *self = Self::of(import.pack, mem::take(&mut self.view), store);
            self.load(store);
        }
        self.report = import.refusal().map(Report::FileRefused);
        // The files' own cases join the page's. One that is already there is refused, which does no harm.
        let has_new_cases = import.added.iter().filter(|typed| self.add_case(typed).is_ok()).count() > 0;
        if let Some(earlier) = self.work.import.take() {
            import.waiting.extend(earlier.waiting);
            import.ready = earlier.ready;
            import.is_single = false;
        }
        self.work.import = Some(import);
        let save = has_new_cases.then(|| self.save_scheme());
        vec![Effect::Store(Vec::from_iter(save)), self.set_address(), Effect::Then(Action::Work)]
    }

    /// One program's results are the user's own, until a second name shows that they are collecting a class's.
    fn admit(&mut self, Import { ready, is_single, is_renamed, .. }: Import, store: &Store) -> Effects<Action> {
        let mut newcomers: Vec<StudentResults> = ready.into_iter().map(Rc::unwrap_or_clone).collect();
        let class = case_results::class(store, self.name());
        let own = self.own_results.clone();
        let is_from_file = case_results::has_own_file(store, self.name());
        let mut new = Lost::default();
        if let [one] = &mut newcomers[..]
            && is_single
            && (self.view == View::Own || (self.view == View::Either && class.is_empty()))
        {
            let is_another = if is_from_file { one.name != own.name } else { is_renamed && self.has_own_results() };
            if self.view == View::Own || !is_another {
                one.keep_choices(&own);
                self.replaced = Vec::from_iter((is_from_file && one.runs != own.runs).then_some(own));
                return self.put(Lost { own: newcomers.pop(), ..new }, store);
            }
            if is_from_file {
                newcomers.insert(0, own);
                new.own = Some(StudentResults::default());
            }
        }
        let joined = join(&class, newcomers);
        let added = joined.students.iter().filter(|new| !case_results::student_key(self.name(), new).is_in(store));
        if class.len() + added.count() > MAX_STUDENTS {
            let refusal = format!("A class has at most {} students, so none was added.", grouped(MAX_STUDENTS));
            self.report = Some(Report::FileRefused(refusal));
            return vec![Effect::Then(Action::Reload)];
        }
        self.replaced = joined.replaced;
        if !joined.students.is_empty() && self.view == View::Own {
            self.view = View::Class;
        }
        let mut effects = self.put(Lost { students: joined.students, ..new }, store);
        effects.push(self.set_address());
        effects
    }

    /// Names those whose results the latest files replaced.
    pub fn replacement(&self) -> Option<String> {
        let name = |student: &StudentResults| {
            if student.name.is_empty() { "this page".into() } else { quoted(&student.label()) }
        };
        let names: Vec<String> = self.replaced.iter().map(name).collect();
        (!names.is_empty()).then(|| format!("This replaced the earlier results of {}.", listed(&names)))
    }

    /// Makes each replaced result a student of its own, as it was someone else's after all.
    pub(super) fn keep_both(&mut self, mut students: Vec<StudentResults>, store: &Store) -> Effects<Action> {
        let mut own = None;
        if !self.shows_class() {
            students.push(self.own_results.clone());
            own = Some(StudentResults::default());
        }
        let mut labels = case_results::class(store, self.name()).iter().map(StudentResults::label).collect();
        for student in &mut students {
            name_apart(student, &mut labels);
        }
        self.view = View::Either;
        let mut effects = self.put(Lost { own, students }, store);
        effects.push(self.set_address());
        effects
    }

    /// Stores some results, and offers back any that they replace.
    pub(super) fn put(&self, new: Lost, store: &Store) -> Effects<Action> {
        let mut lost = Lost::default();
        let mut changes = Vec::new();
        if let Some(own) = &new.own {
            changes.extend(case_results::save_own(&self.own, own));
            // Results that have moved into the class are not lost.
            let is_replaced = new.students.is_empty() && self.has_own_results() && own.runs != self.own_results.runs;
            lost.own = is_replaced.then(|| self.own_results.clone());
        }
        for student in &new.students {
            let key = case_results::student_key(self.name(), student);
            lost.students.extend(key.load(store).filter(|old| old.runs != student.runs));
            changes.push(key.save(student));
        }
        self.change(changes, lost, "Earlier results were replaced.")
    }

    pub fn has_own_results(&self) -> bool {
        !self.own.runs().iter().all(RecordedRun::is_empty)
    }
}

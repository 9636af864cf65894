//! The test cases page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    app::{Link, Number, Word, parameters, site},
    marking::pack::{FIRST_SEED, Pack, exercise_of},
    rules::Program,
    ui::kit::Report,
};

#[derive(Clone)]
pub struct State {
    pub pack: Pack,
    pub report: Option<Report>,
}

pub enum Action {
    Enter(usize, Rc<String>),
    /// Every case's entry, as storage has it.
    Load(Vec<Rc<String>>),
    Report(Report),
}

pub fn link_to(program: &str, seed: u32) -> Link {
    Link::to(site::TEST_CASES.route, ("program", Rc::new(program.into())), &[("seed", seed)])
}

impl State {
    pub fn from_link(link: &Link) -> Self {
        let (given, problems) = link.read::<parameters::TestCases>();
        let exercise = exercise_of(given.program.map_or(Program::Rle, |Word(program)| program));
        let seed = given.seed.map_or(FIRST_SEED, |Number(seed)| seed);
        Self { pack: Pack::new(exercise, seed), report: Report::of_link(link, problems) }
    }

    pub fn with_entries(mut self, entries: Vec<Rc<String>>) -> Self {
        entries.into_iter().enumerate().for_each(|(index, entry)| self.pack.enter(index, entry));
        self
    }

    pub fn link(&self) -> Link {
        link_to(self.pack.exercise().program, self.pack.seed())
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        match action {
            Action::Enter(index, entry) => {
                state.pack.enter(index, entry);
                state.report = None;
            }
            Action::Load(entries) => state = state.with_entries(entries),
            Action::Report(report) => state.report = Some(report),
        }
        state.into()
    }
}

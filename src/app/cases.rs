//! The test cases of one program, and what a student has entered for them.

use std::rc::Rc;

use super::{
    Link, Number, Report, Word,
    page::{Effect, Effects, PageState, World},
    parameters, site,
};
use crate::{
    marking::pack::{FIRST_SEED, Pack, exercise_of},
    rules::{Program, roll},
    store::case_results,
};

/// New seeds stay short enough to read out to a class.
const NEW_SEEDS: usize = 99_998;

#[derive(Clone)]
pub struct State {
    pub pack: Pack,
    /// Those for which the program has entries too.
    pub other_seeds: Vec<u32>,
    pub report: Option<Report>,
}

pub enum Action {
    Enter(usize, Rc<String>),
    NewCases,
    Report(Report),
}

pub fn link_to(program: &str, seed: u32) -> Link {
    Link::to(site::TEST_CASES.route, ("program", Rc::new(program.into())), &[("seed", seed)])
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, problems) = link.read::<parameters::TestCases>();
        let program = given.program.map_or(Program::Rle, |Word(program)| program);
        let pack = Pack::new(exercise_of(program), given.seed.map_or(FIRST_SEED, |Number(seed)| seed));
        let other_seeds = case_results::other_seeds(&world.store, &pack);
        let mut state = Self { pack, other_seeds, report: Report::of_link(link, problems) };
        let mut effects = state.catch_up(world);
        effects.push(Effect::SetAddress(state.link().fragment()));
        (state, effects)
    }

    pub fn link(&self) -> Link {
        link_to(self.pack.exercise().program, self.pack.seed())
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[case_results::KEYS];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        match action {
            Action::Enter(index, entry) => {
                self.pack.enter(index, entry.clone());
                self.report = None;
                vec![Effect::Store(vec![case_results::save(&self.pack, index, entry)])]
            }
            Action::NewCases => {
                let seed = FIRST_SEED + 1 + roll(&mut world.dice, NEW_SEEDS) as u32;
                vec![Effect::Go(link_to(self.pack.exercise().program, seed).fragment())]
            }
            Action::Report(report) => {
                self.report = Some(report);
                Vec::new()
            }
        }
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        for index in 0..self.pack.rows().len() {
            let entry = case_results::load(&world.store, &self.pack, index);
            self.pack.enter(index, entry);
        }
        Vec::new()
    }
}

//! A set of exercises: its questions one at a time, and at the end the score to hand in.

mod attempt;
mod set;

use std::rc::Rc;

pub use attempt::{Attempt, Standing};
use games::{
    list_run::{
        Owner,
        reply::{Reply, Work},
    },
    roll,
};
use itertools::Itertools;
use marking::{Mark, Outcome, Question};
use rand::RngCore;
pub use set::{NOTATIONS, Set};
use text::clipped;

use crate::{
    Effect, Effects, Link, PageState, Report, World,
    lists::pupils::Arrival,
    store::{
        Key,
        keys::{PRACTICE, SENT},
    },
};

/// So many of the latest sets are kept on a device.
const MOST_KEPT: usize = 20;
/// A seed that the page chooses is short enough to read out.
const SEEDS: usize = 10_000;
const MAX_TYPED_CHARACTERS: usize = 500;

#[derive(Clone, PartialEq)]
pub struct Practice {
    pub set: Set,
    pub questions: Rc<Vec<Question>>,
    pub attempt: Attempt,
    pub arrival: Arrival,
    pub report: Option<Report>,
}

pub enum Action {
    /// The number of a box, and its text.
    Type(usize, String),
    Check,
    Reveal,
    Next,
    SetPupil(String),
    HandIn,
    Claim,
    SomeoneElse,
    Restore(Attempt),
    Choose(Set),
    AnotherSet,
    Copied(Report),
    /// The key has been printed, so later work on this device is no first try.
    Printed,
}

impl Practice {
    /// A link with no seed takes up the latest set of its kind that is under way.
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (mut set, problems) = Set::of(link, roll(&mut world.dice, SEEDS) as u32);
        let stored = PRACTICE.load_each(&world.store).into_iter().sorted_by_key(|(_, attempt)| !attempt.began);
        let stored = stored.collect_vec();
        let under_way = stored.iter().find_map(|(key, attempt)| {
            let (other, _) = Set::of(&Link::parse(&key.replacen(':', "?", 1)), 0);
            let is_alike = Set { seed: set.seed, length: set.length, ..other }.id() == set.id();
            (is_alike && attempt.earlier.len() < other.length as usize).then_some(other)
        });
        if !link.has("seed") {
            set = under_way.unwrap_or(set);
        }
        let mut practice = Self {
            set,
            questions: set.questions().into(),
            attempt: Attempt::default(),
            arrival: Arrival::Settled,
            report: Report::of_link(link, problems),
        };
        practice.catch_up(world);
        let old = stored.iter().skip(MOST_KEPT).filter(|(key, _)| key != practice.key().name());
        let tidying = Effect::Store(old.map(|(key, _)| PRACTICE.named(key).remove()).collect());
        (practice, vec![tidying, Effect::SetAddress(set.link().fragment())])
    }

    fn key(&self) -> Key<Attempt> {
        PRACTICE.with(self.set.id())
    }

    pub fn undo_route(&self) -> String {
        self.key().name().into()
    }

    /// The current question and its number from 1. Returns `None` once the set has ended.
    pub fn question(&self) -> Option<(usize, &Question)> {
        Some((self.attempt.earlier.len() + 1, self.questions.get(self.attempt.earlier.len())?))
    }

    /// What was last checked, until a box is changed.
    pub fn mark(&self) -> Option<Mark> {
        let checked = self.attempt.checked.as_ref().filter(|checked| **checked == self.attempt.typed)?;
        Some(self.question()?.1.mark(checked))
    }

    /// Whether each box of a trace table is right, for those that are as they were last checked.
    pub fn cell_marks(&self) -> Vec<Option<bool>> {
        let (Some((_, Question::Trace(table))), Some(checked)) = (self.question(), &self.attempt.checked) else {
            return Vec::new();
        };
        let text = |texts: &[String], index: usize| texts.get(index).cloned().unwrap_or_default();
        let is_marked = |index| {
            self.attempt.standing != Standing::Untried && text(checked, index) == text(&self.attempt.typed, index)
        };
        table.marks(checked).into_iter().enumerate().map(|(index, mark)| is_marked(index).then_some(mark)).collect()
    }

    /// The reply that "Hand in" would give, or why there is none.
    pub fn reply(&self) -> Result<Reply, String> {
        let Attempt { owner, began, .. } = &self.attempt;
        let (at_first, in_the_end) = self.attempt.score();
        let work = Work {
            name: &self.set.title(),
            id: self.set.id(),
            column: self.set.id(),
            game: None,
            began: *began,
            counts: [self.questions.len(), at_first, in_the_end],
            try_number: owner.tries(),
        };
        Reply::write(work, owner, "")
    }

    fn check(&mut self) {
        self.attempt.checked = Some(self.attempt.typed.clone());
        self.attempt.standing = match (self.mark().map(|mark| mark.outcome), self.attempt.standing) {
            (Some(Outcome::Right), Standing::Untried) => Standing::RightAtOnce,
            (Some(Outcome::Right), _) => Standing::RightInTheEnd,
            (Some(Outcome::Wrong(_)), _) => Standing::Wrong,
            (_, standing) => standing,
        };
    }

    fn replace(&mut self, attempt: Attempt) -> Effects<Action> {
        let old = std::mem::replace(&mut self.attempt, attempt);
        self.arrival = Arrival::Settled;
        Vec::from_iter(old.has_begun().then(|| Effect::undo(&self.undo_route(), "The answers were put aside.", &old)))
    }
}

impl PageState for Practice {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[PRACTICE.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let before = self.attempt.clone();
        let is_open = before.standing.is_open() && self.question().is_some();
        let attempt = &mut self.attempt;
        let mut effects = Vec::new();
        match action {
            Action::Type(index, text) if is_open => {
                attempt.typed.resize(attempt.typed.len().max(index + 1), String::new());
                attempt.typed[index] = clipped(&text, MAX_TYPED_CHARACTERS);
            }
            Action::Check if is_open => self.check(),
            Action::Reveal if attempt.standing == Standing::Wrong => attempt.standing = Standing::Shown,
            Action::Next if !attempt.standing.is_open() => {
                attempt.earlier.push(std::mem::take(&mut attempt.standing));
                attempt.typed.clear();
                attempt.checked = None;
            }
            Action::SetPupil(name) => attempt.owner.set_typed(&name),
            Action::HandIn => attempt.owner.hand_in(),
            Action::Claim => self.arrival = Arrival::Settled,
            Action::SomeoneElse => effects = self.replace(Attempt::default()),
            Action::Restore(attempt) => effects = self.replace(attempt),
            Action::Choose(set) => effects.push(Effect::Go(set.link().fragment())),
            Action::AnotherSet => {
                let seed = roll(&mut world.dice, SEEDS) as u32;
                effects.push(Effect::Then(Action::Choose(Set { seed, ..self.set })));
            }
            Action::Copied(report) => {
                self.report = Some(report);
                let key = SENT.with(self.set.id());
                effects.push(Effect::Store(Vec::from_iter((!key.is_in(&world.store)).then(|| key.save(&world.now)))));
            }
            Action::Printed if attempt.owner.tries() == 1 && attempt.earlier.len() < self.questions.len() => {
                attempt.owner = Owner::default().of_next_try(true);
            }
            Action::Type(..) | Action::Check | Action::Reveal | Action::Next | Action::Printed => {}
        }
        if self.attempt != before {
            if self.attempt.owner.id.is_none() {
                self.attempt.owner.id = Some(world.dice.next_u32());
                self.attempt.began = (world.now / 1000) as u32;
            }
            effects.push(Effect::Store(vec![self.key().save(&self.attempt)]));
        }
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        if let Some(attempt) = self.key().load(&world.store).filter(|kept| kept.earlier.len() <= self.questions.len()) {
            if attempt.owner.id != self.attempt.owner.id {
                self.arrival = Arrival::at(&attempt.owner, attempt.has_begun());
            }
            self.attempt = attempt;
        }
        Vec::new()
    }
}

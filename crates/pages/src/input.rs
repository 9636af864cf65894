//! A page whose input is its link: the two tools, the picture and the elevator's calls.
//!
//! The input is kept in the tab and in the address. Whatever replaces the user's own work offers to undo that.

use games::Dice;

use crate::{
    AFTER_PAINT_MS, Effect, Effects, Link, PageState, Report, World,
    store::{Change, Key, Store},
};

/// What a change has done to an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// Only a cursor or a selection has moved.
    Untouched,
    Edited,
    Replaced,
}

pub trait Input: Clone + 'static {
    type Change: 'static;

    /// What to say when it has been replaced.
    const REPLACED: &'static str;

    /// Also returns a sentence on each thing that is wrong with the link.
    fn from_link(link: &Link) -> (Self, Vec<String>);

    fn link(&self) -> Link;

    /// Whether it is the user's own work, rather than nothing or an example.
    fn is_own(&self) -> bool;

    fn change(&mut self, change: Self::Change, dice: &mut Dice) -> Outcome;

    fn restore(&mut self, earlier: Self) -> Outcome {
        *self = earlier;
        Outcome::Replaced
    }

    /// Whether long work is waiting for the page to show that it is busy.
    fn is_busy(&self) -> bool {
        false
    }

    fn work(&mut self, _dice: &mut Dice) {}
}

#[derive(Clone)]
pub struct InputPage<T> {
    pub input: T,
    pub report: Option<Report>,
    /// The tab's own input, which stays stored behind a link to a step until the reader changes something.
    behind: Option<Link>,
}

pub enum Action<T: Input> {
    Change(T::Change),
    Restore(Link),
    Report(Report),
    Work,
}

/// Both are by route. While the address has yet to catch up with the input, `LAGGING` has the address as it still is.
static INPUT: Key<Link> = Key::in_tab("input:");
static LAGGING: Key<Link> = Key::in_tab("lagging:");

/// What [`Effect::KeepInput`] stores at once.
pub(crate) fn keep(input: &Link, address: &Link) -> Vec<Change> {
    vec![INPUT.with(&input.path).save(input), LAGGING.with(&input.path).save(address)]
}

/// What it stores once the address has caught up.
pub(crate) fn caught_up(input: &Link) -> Vec<Change> {
    vec![LAGGING.with(&input.path).remove()]
}

/// Whether a link brings an input of its own, and is not just an address that had fallen behind.
fn is_new(link: &Link, store: &Store) -> bool {
    link.has_input() && LAGGING.with(&link.path).load(store).as_ref() != Some(link)
}

fn offer_back<Action>(kept: &Link) -> Effect<Action> {
    Effect::undo(&kept.path, "A link has replaced your input.", kept)
}

impl<T: Input> InputPage<T> {
    /// Starts from the link's input, or else from the one that this tab last had there.
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action<T>>) {
        let mut effects = Vec::new();
        let state = match INPUT.with(&link.path).load(&world.store) {
            Some(kept) if kept == *link || !is_new(link, &world.store) => {
                let state = Self::of(&kept);
                effects.push(Effect::KeepInput(state.input.link()));
                state
            }
            Some(kept) if link.is_to_a_step() => Self { behind: Some(kept), ..Self::of(link) },
            Some(kept) => {
                effects.push(Effect::Store(vec![INPUT.with(&link.path).remove()]));
                effects.push(offer_back(&kept));
                Self::of(link)
            }
            None => Self::of(link),
        };
        effects.extend(state.work_later());
        (state, effects)
    }

    pub fn problem(&self) -> Option<String> {
        self.report.as_ref()?.problem()
    }

    pub fn file_refusal(&self) -> Option<String> {
        self.report.as_ref()?.file_refusal()
    }

    pub fn remark(&self) -> Option<&'static str> {
        self.report.as_ref()?.remark()
    }

    fn of(link: &Link) -> Self {
        let (input, problems) = T::from_link(link);
        Self { input, report: Report::of_link(link, problems), behind: None }
    }

    fn work_later(&self) -> Option<Effect<Action<T>>> {
        self.input.is_busy().then_some(Effect::After(AFTER_PAINT_MS, Action::Work))
    }
}

impl<T: Input> PageState for InputPage<T> {
    type Action = Action<T>;

    fn update(&mut self, action: Action<T>, world: &mut World) -> Effects<Action<T>> {
        let before = self.input.link();
        let was_own = self.input.is_own();
        let outcome = match action {
            Action::Change(change) => self.input.change(change, &mut world.dice),
            Action::Restore(link) => self.input.restore(T::from_link(&link).0),
            Action::Report(report) => {
                self.report = Some(report);
                Outcome::Untouched
            }
            Action::Work => {
                self.input.work(&mut world.dice);
                Outcome::Untouched
            }
        };
        if outcome != Outcome::Untouched {
            self.report = None;
        }

        let mut effects = Vec::new();
        if outcome == Outcome::Replaced && was_own {
            effects.push(Effect::undo(&before.path, T::REPLACED, &before));
        }
        let after = self.input.link();
        if after != before {
            effects.extend(self.behind.take().filter(|kept| *kept != before).as_ref().map(offer_back));
            effects.push(Effect::KeepInput(after));
        }
        effects.extend(self.work_later());
        effects
    }
}

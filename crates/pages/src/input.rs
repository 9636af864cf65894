//! A page whose input is its link: the two tools, the picture and the elevator's calls.
//!
//! The input is kept in the tab and in the address. Whatever replaces the user's own work offers to undo that.

use games::Dice;

use super::{
    Link, Report,
    page::{AFTER_PAINT_MS, Effect, Effects, PageState, World},
};
use crate::store::{Change, Store, undo::Loss};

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
pub struct Kept<T> {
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

fn key(link: &Link) -> String {
    format!("input:{}", link.path)
}

/// While the address has yet to catch up with the input, this key has the address as it still is.
fn lagging_key(link: &Link) -> String {
    format!("lagging:{}", link.path)
}

/// What [`Effect::KeepInput`] stores at once.
pub fn keep(input: &Link, address: &Link) -> Vec<Change> {
    vec![Change::save_in_tab(&key(input), input), Change::save_in_tab(&lagging_key(input), address)]
}

/// What it stores once the address has caught up.
pub fn caught_up(input: &Link) -> Vec<Change> {
    vec![Change::RemoveFromTab(lagging_key(input))]
}

/// Whether a link brings an input of its own, and is not just an address that had fallen behind.
fn is_new(link: &Link, store: &Store) -> bool {
    link.has_input() && store.tab.load(&lagging_key(link)).as_ref() != Some(link)
}

fn offer_back<Action>(kept: &Link) -> Effect<Action> {
    Effect::OfferUndo(Loss::new(&kept.path, "A link has replaced your input.", kept))
}

impl<T: Input> Kept<T> {
    /// Starts from the link's input, or else from the one that this tab last had there.
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action<T>>) {
        let mut effects = Vec::new();
        let state = match world.store.tab.load::<Link>(&key(link)) {
            Some(kept) if kept == *link || !is_new(link, &world.store) => {
                let state = Self::of(&kept);
                effects.push(Effect::KeepInput(state.input.link()));
                state
            }
            Some(kept) if link.is_to_a_step() => Self { behind: Some(kept), ..Self::of(link) },
            Some(kept) => {
                effects.push(Effect::Store(vec![Change::RemoveFromTab(key(link))]));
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

impl<T: Input> PageState for Kept<T> {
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
            effects.push(Effect::OfferUndo(Loss::new(&before.path, T::REPLACED, &before)));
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

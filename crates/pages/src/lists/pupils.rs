//! Whose run it is, on a device that several pupils share.

use games::list_run::{self, Owner, RunProgress, reply::Reply};
use text::case;

use super::run::{Action, State};
use crate::{Effect, Effects, World, store::list_runs};

/// What the page has yet to ask of whoever has opened the link.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// The run is theirs.
    Settled,
    /// The run had been started, perhaps by someone else.
    Started,
    /// The run had been handed in, so its answers stay hidden until its pupil says that it is theirs.
    HandedIn,
}

impl Arrival {
    pub(crate) fn at(owner: &Owner, has_begun: bool) -> Self {
        match owner.handed_in_as() {
            Some(_) => Self::HandedIn,
            None if has_begun => Self::Started,
            None => Self::Settled,
        }
    }
}

impl State {
    /// The reply that "Hand in" would give, or why there is none.
    pub fn reply(&self) -> Result<Reply, String> {
        let progress = self.run.progress();
        let is_own = |other: &&RunProgress| {
            case::is_same(other.owner.typed().trim(), progress.owner.typed().trim()) && other.began <= progress.began
        };
        Reply::of(&self.run, self.set_aside.iter().filter(is_own).map(|other| other.owner.tries()).sum())
    }

    /// Sets this run aside, and takes up another pupil's or starts afresh.
    pub(super) fn change_pupil(&mut self, other: Option<RunProgress>, world: &mut World) -> Effects<Action> {
        let current = self.run.progress().clone();
        let key = |run: &RunProgress| list_runs::set_aside_key(self.start.game, &self.start.id, run);
        let mut changes = Vec::from_iter(other.iter().map(|other| key(other).remove()));
        self.set_aside.retain(|run| Some(run) != other.as_ref());
        if current.has_begun() {
            changes.push(key(&current).save(&current));
            self.set_aside.push(current);
        }
        let progress = self.prepared(other.unwrap_or_default(), world);
        self.play(list_run::Action::Resume(progress.into()), world);
        self.forget_typing();
        self.arrival = Arrival::Settled;
        vec![Effect::Store(changes)]
    }
}

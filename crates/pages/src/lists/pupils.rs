//! Whose run it is, on a device that several pupils share.

use games::list_run::{self, RunProgress, reply::Reply};
use text::{case, quoted};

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
    pub(super) fn at(progress: &RunProgress) -> Self {
        match progress.handed_in_as() {
            Some(_) => Self::HandedIn,
            None if progress.has_begun() => Self::Started,
            None => Self::Settled,
        }
    }
}

impl State {
    /// The reply that "Hand in" would give, or why there is none.
    pub fn reply(&self) -> Result<Reply, String> {
        let progress = self.run.progress();
        if let Some(first) = progress.handed_in_as().filter(|_| !progress.may_be_handed_in_as(&progress.pupil)) {
            return Err(format!("This is the work of {}. If that is not you, press “Someone else”.", quoted(first)));
        }
        let own = self
            .set_aside
            .iter()
            .filter(|other| case::is_same(other.pupil.trim(), progress.pupil.trim()) && other.began <= progress.began);
        let reply = Reply::of(&self.run, &progress.pupil, own.map(RunProgress::tries).sum());
        reply.filter(|reply| !reply.pupil.is_empty()).ok_or_else(|| "Type your name first.".into())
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

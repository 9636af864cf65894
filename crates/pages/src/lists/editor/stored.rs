//! The lists that are stored: saving, deleting and bringing back.

use games::list_run::Game;
use readers::words::Source;
use serde::{Deserialize, Serialize};
use text::{counted, quoted};

use super::{Action, Editor, News, ROUTE};
use crate::{
    Effect, Effects, World,
    lists::several::MAX_LISTS,
    store::{
        Saved, Store, Undoable, Values, backup, drafts, keys::LISTS, list_runs, saved_lists, saved_lists::SavedList,
    },
    store_then,
};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    /// A saved list and, in the last field, its runs. The two fields between are how earlier releases said that it had
    /// runs.
    Saved(Source, Vec<Game>, #[serde(default)] bool, #[serde(default)] Values),
    Draft(Source),
    /// The lists that were saved in one step, with their keys.
    Several(Vec<(String, Source)>),
}

impl Saved for Lost {}

/// The lists that are stored.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct StoredLists {
    pub saved: Vec<SavedList>,
    /// The drafts of other tabs, open or closed.
    pub unsaved: Vec<SavedList>,
}

impl StoredLists {
    pub(super) fn of(store: &Store) -> Self {
        Self { saved: saved_lists::all(store), unsaved: drafts::others(store) }
    }
}

impl Editor {
    /// No list is replaced, so Undo has only to take the new ones away.
    pub(super) fn save_several(&self, store: &Store) -> Effects<Action> {
        if self.candidates.len() > MAX_LISTS {
            return Vec::new();
        }
        let ticked = self.candidates.iter().filter(|candidate| candidate.is_ticked);
        let mut lists: Vec<Source> = ticked.map(|candidate| candidate.list.clone()).collect();
        let name = self.name();
        let group = saved_lists::free_group(store, if name.is_empty() { "My lists" } else { &name }, &lists);
        for list in &mut lists {
            list.group = Some(group.clone());
        }
        let new = saved_lists::places_beside(store, &lists);
        let mut effects = vec![Effect::Store(new.iter().map(SavedList::save).collect())];
        if !new.is_empty() {
            let message = format!("You saved {}.", counted(new.len(), "new list"));
            let lost = Lost::Several(new.into_iter().map(|saved| (saved.key, (*saved.list).clone())).collect());
            effects.push(Effect::undo(ROUTE, &message, &lost));
        }
        effects.push(Effect::Then(Action::Saved(LISTS.prefix.into(), News::SavedSeveral(lists.len()))));
        effects
    }

    pub(super) fn save(&self, store: &Store) -> Effects<Action> {
        let list = self.named_draft();
        let mut effects = Vec::new();
        let all = saved_lists::all(store);
        let namesake = saved_lists::named(&all, &list.full_name());
        if let Some(old) = namesake
            && !old.list.is_same_list(&list)
        {
            let message = format!("The saved list {} was replaced.", quoted(&old.list.name));
            let undoable =
                Undoable::new(ROUTE, &message, &Lost::Saved((*old.list).clone(), Vec::new(), false, Values::default()));
            effects.push(Effect::OfferUndo(undoable.labelled("Bring back the old one")));
        }
        let saved = SavedList::new(list, namesake);
        effects.extend(store_then(vec![saved.save()], Action::Saved(saved.key, News::Saved(self.name()))));
        effects
    }

    /// Deletes a saved list, with every copy of it.
    pub(super) fn delete(&mut self, saved: &SavedList, world: &mut World) -> Effects<Action> {
        let list = &saved.list;
        // Left in the editor, it would be stored again as a draft.
        let mut effects =
            if list.text == self.draft.text { self.open_list(Source::default(), world) } else { Vec::new() };

        let store = &world.store;
        let id = list.list().id();
        let runs = list_runs::with_runs(store, &id);
        let mut changes = runs.discard();
        let lost = Lost::Saved((**list).clone(), Vec::new(), false, runs);
        let label = format!("Undo deleting {}", quoted(&list.name));
        effects.push(Effect::OfferUndo(Undoable::new(ROUTE, "The list was deleted.", &lost).labelled(&label)));

        let drafts = drafts::others(store);
        changes.extend(drafts.iter().filter(|draft| draft.list.text == list.text).map(SavedList::delete));
        changes.push(saved.delete());
        effects.extend(store_then(changes, Action::Reload));
        effects
    }

    /// Puts a saved list back, without replacing anything that has come since.
    pub(super) fn restore(&mut self, list: &Source, had_runs: bool, runs: Values, store: &Store) -> Effects<Action> {
        let saved = saved_lists::place_beside(store, list);
        self.news = Some(News::Restored(saved.list.name.clone()));
        let mut changes = vec![saved.save()];
        changes.extend(backup::merge(store, runs).changes);
        if had_runs {
            changes.extend(list_runs::keep_list(store, &list.list()));
        }
        store_then(changes, Action::Reload)
    }

    /// The draft is kept again, as it may now be a saved list, or another tab may have taken over its copy.
    pub(super) fn show_stored(&mut self, stored: StoredLists, world: &mut World) -> Effects<Action> {
        self.stored = stored;
        if self.has_own_text() { self.keep_draft(world) } else { Vec::new() }
    }
}

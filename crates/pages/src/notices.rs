//! What stands beside a page and follows its use of the store: trouble with storage, and the offers to undo.

use std::rc::Rc;

use crate::{
    Effect, Effects, PageState, World,
    store::{
        Change, Store, Unreadable,
        undo::{self, Offer, Taken},
    },
};

/// What cannot be saved or read, among the keys that start with some prefixes.
#[derive(Clone, PartialEq, Eq)]
pub struct StorageTrouble {
    prefixes: &'static [&'static str],
    pub cannot_save: bool,
    pub unreadable: Vec<(String, Unreadable)>,
}

pub struct DiscardUnreadable;

impl StorageTrouble {
    pub fn of(prefixes: &'static [&'static str], store: &Store) -> Self {
        Self { prefixes, cannot_save: store.cannot_save(prefixes), unreadable: store.unreadable(prefixes) }
    }
}

impl PageState for StorageTrouble {
    type Action = DiscardUnreadable;

    fn update(&mut self, _: DiscardUnreadable, _: &mut World) -> Effects<Self::Action> {
        let changes = self.unreadable.iter().map(|(key, _)| Change::Discard(key.clone()));
        vec![Effect::Store(changes.collect()), Effect::RefreshAll]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Self::Action> {
        *self = Self::of(self.prefixes, &world.store);
        Vec::new()
    }

    fn is_outdated(&self, store: &Store) -> bool {
        *self != Self::of(self.prefixes, store)
    }
}

/// A route's offers to undo.
#[derive(Clone)]
pub struct UndoOffers {
    route: String,
    /// From the oldest.
    pub offers: Vec<Offer>,
    /// What was last taken, for the page to put back.
    pub taken: Option<Rc<Taken>>,
    /// How many offers have been taken.
    pub takes: usize,
}

pub enum UndoAction {
    Take(Offer),
    Forget(Offer),
}

impl UndoOffers {
    pub fn of(route: &str, store: &Store) -> Self {
        Self { route: route.into(), offers: undo::offers(store, route), taken: None, takes: 0 }
    }
}

impl PageState for UndoOffers {
    type Action = UndoAction;

    fn update(&mut self, action: UndoAction, world: &mut World) -> Effects<UndoAction> {
        if let UndoAction::Take(offer) = &action {
            self.taken = undo::take(&world.store, &self.route, offer).map(Rc::new);
            self.takes += 1;
        }
        let (UndoAction::Take(offer) | UndoAction::Forget(offer)) = action;
        vec![Effect::Store(undo::withdraw(&world.store, &self.route, &offer))]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<UndoAction> {
        self.offers = undo::offers(&world.store, &self.route);
        Vec::new()
    }

    fn is_outdated(&self, store: &Store) -> bool {
        self.offers != undo::offers(store, &self.route)
    }
}

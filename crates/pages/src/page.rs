//! How every page works. Its state takes an action, and returns what must happen outside as values.

use std::{convert::Infallible, rc::Rc};

use games::Dice;

use crate::{
    Link,
    store::{Change, Saved, Store, Undoable},
};

/// Long enough for the browser to have painted what was just drawn.
pub const AFTER_PAINT_MS: u32 = 50;

/// What a state may look at. It reads the store, and changes it only through an [`Effect`].
pub struct World {
    pub store: Rc<Store>,
    pub dice: Dice,
    /// In milliseconds since 1970.
    pub now: u64,
    /// The local date when the page opened, in days since 1970-01-01.
    pub today: i32,
    /// Writes such a day as `2026-03-14`.
    pub date_of: fn(i32) -> String,
    /// Writes a time such as `now` in local time, as `2026-03-14 09:30`.
    pub time_of: fn(u64) -> String,
    pub has_touch_keyboard: bool,
    pub prefers_reduced_motion: bool,
}

pub enum Effect<Action> {
    Store(Vec<Change>),
    OfferUndo(Undoable),
    /// Changes the address without adding to the Back history.
    SetAddress(String),
    /// Keeps an input in this tab, and has the address follow it.
    KeepInput(Link),
    /// Follows a link.
    Go(String),
    /// Offers a file with this name and text.
    Download(String, String),
    /// Has every state on the screen catch up, after a change that goes beyond this page's own keys.
    RefreshAll,
    /// Takes another action, which sees what the effects before it have stored.
    Then(Action),
    /// Takes an action so many milliseconds after the next draw, in place of any that is still waiting.
    After(u32, Action),
}

pub type Effects<Action> = Vec<Effect<Action>>;

impl<Action> Effect<Action> {
    /// Offers to bring `value` back, with a button that says "Undo".
    pub fn undo(route: &str, message: &str, value: &impl Saved) -> Self {
        Self::OfferUndo(Undoable::new(route, message, value))
    }
}

/// Stores some changes, and then takes an action that sees them.
pub fn store_then<Action>(changes: Vec<Change>, action: Action) -> Effects<Action> {
    vec![Effect::Store(changes), Effect::Then(action)]
}

pub trait PageState: Clone + 'static {
    type Action: 'static;

    /// The prefixes of the keys whose changes in another tab call [`Self::catch_up`].
    const WATCHED: &'static [&'static str] = &[];

    /// The action that reads everything from the store again, for a state that needs no finer way to catch up.
    const RELOAD: Option<Self::Action> = None;

    fn update(&mut self, action: Self::Action, world: &mut World) -> Effects<Self::Action>;

    /// Takes up what another tab has stored. It must not store that back, or the two would echo for ever.
    fn catch_up(&mut self, _world: &mut World) -> Effects<Self::Action> {
        // Waiting turns a burst of changes, such as an import, into one reload.
        Vec::from_iter(Self::RELOAD.map(|reload| Effect::After(AFTER_PAINT_MS, reload)))
    }

    /// Whether this tab's own use of the store calls for [`Self::catch_up`], as a failed save does for its notice.
    fn is_outdated(&self, _store: &Store) -> bool {
        false
    }
}

/// A state that is worked out as its page opens, and takes no actions.
#[derive(Clone)]
pub struct Fixed<T>(pub T);

impl<T: Clone + 'static> PageState for Fixed<T> {
    type Action = Infallible;

    fn update(&mut self, action: Infallible, _: &mut World) -> Effects<Infallible> {
        match action {}
    }
}

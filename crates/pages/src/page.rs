//! How every page runs. Its state takes an action, and returns what must happen outside as values.
//!
//! `use_page` carries those out in a browser, and `tests::tab` does without one.

use std::rc::Rc;

use games::Dice;

use super::Link;
use crate::store::{Change, Store, undo::Loss};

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
    pub has_touch_keyboard: bool,
    pub prefers_reduced_motion: bool,
}

pub enum Effect<Action> {
    Store(Vec<Change>),
    OfferUndo(Loss),
    /// Changes the address without adding to the Back history.
    SetAddress(String),
    /// Keeps an input in this tab, and has the address follow it.
    KeepInput(Link),
    /// Follows a link.
    Go(String),
    /// Takes another action, which sees what the effects before it have stored.
    Then(Action),
    /// Takes an action so many milliseconds after the next draw, in place of any that is still waiting.
    After(u32, Action),
}

pub type Effects<Action> = Vec<Effect<Action>>;

/// Stores some changes, and then takes an action that sees them.
pub fn store_then<Action>(changes: Vec<Change>, action: Action) -> Effects<Action> {
    vec![Effect::Store(changes), Effect::Then(action)]
}

pub trait PageState: Clone + 'static {
    type Action: 'static;

    /// The prefixes of the keys whose changes in another tab call [`Self::catch_up`].
    const WATCHED: &'static [&'static str] = &[];

    fn update(&mut self, action: Self::Action, world: &mut World) -> Effects<Self::Action>;

    /// Takes up what another tab has stored. It must not store that back, or the two would echo for ever.
    fn catch_up(&mut self, _world: &mut World) -> Effects<Self::Action> {
        Vec::new()
    }
}

//! Runs any page's state, and carries out its effects. The app and the tests differ only in their [`Host`].

use std::{mem, rc::Rc};

use crate::{
    Effect, Effects, Link, PageState, World, input,
    store::{Change, undo},
};

/// What a runner needs of a browser, besides its storage.
pub trait Host {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;

    /// What follows the `#` of the address.
    fn fragment(&self) -> String;

    /// Changes the address without adding to the Back history.
    fn replace_address(&self, fragment: &str);

    /// As [`Self::replace_address`], but it may wait for a pause in typing. Stores `when_done` once it has changed it.
    fn replace_address_soon(&self, fragment: String, when_done: Vec<Change>);

    /// Follows a link.
    fn go(&self, fragment: &str);

    fn download(&self, name: &str, text: &str);

    /// Has every runner catch up, once this one has finished.
    fn refresh_all(&self);
}

pub struct Runner<P: PageState, H> {
    pub state: Rc<P>,
    /// An action that the state has asked for after so many milliseconds. The caller keeps the time.
    pub waiting: Option<(u32, P::Action)>,
    world: World,
    host: H,
    opening_effects: Effects<P::Action>,
}

impl<P: PageState, H: Host> Runner<P, H> {
    /// The effects of `open` wait for [`Self::start`], as the first draw may want the address as it was opened.
    pub fn open(open: impl FnOnce(&mut World) -> (P, Effects<P::Action>), mut world: World, host: H) -> Self {
        let (state, opening_effects) = open(&mut world);
        Self { state: state.into(), waiting: None, world, host, opening_effects }
    }

    pub fn start(&mut self) {
        let effects = mem::take(&mut self.opening_effects);
        self.carry_out(effects);
    }

    pub fn act(&mut self, action: P::Action) {
        self.run(|state, world| state.update(action, world));
    }

    /// Takes up what has been stored elsewhere.
    pub fn catch_up(&mut self) {
        self.run(P::catch_up);
    }

    fn run(&mut self, step: impl FnOnce(&mut P, &mut World) -> Effects<P::Action>) {
        self.world.now = self.host.now();
        let effects = step(Rc::make_mut(&mut self.state), &mut self.world);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Effects<P::Action>) {
        let store = self.world.store.clone();
        for effect in effects {
            match effect {
                Effect::Store(changes) => store.apply(changes),
                Effect::OfferUndo(undoable) => store.apply(undo::offer(&store, undoable, self.host.now())),
                Effect::SetAddress(fragment) => self.host.replace_address(&fragment),
                Effect::KeepInput(link) => {
                    store.apply(input::keep(&link, &Link::parse(&self.host.fragment())));
                    self.host.replace_address_soon(link.fragment(), input::caught_up(&link));
                }
                Effect::Go(fragment) => self.host.go(&fragment),
                Effect::Download(name, text) => self.host.download(&name, &text),
                Effect::RefreshAll => self.host.refresh_all(),
                Effect::Then(action) => self.act(action),
                Effect::After(delay, action) => self.waiting = Some((delay, action)),
            }
        }
    }
}

//! A browser made of maps. It carries out a page's effects as `use_page` does.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use games::Dice;
use rand::SeedableRng;

use crate::{
    Link, input,
    page::{Effect, Effects, PageState, World},
    store::{Backend, Store, saved::Saved, undo},
};

/// Stands in for localStorage or sessionStorage. Its clones share their values.
#[derive(Clone, Default)]
pub struct Memory {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn values(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone()
    }

    /// From now on it takes only so many more bytes. With none, it takes any number.
    pub fn leave_room(&self, room: Option<usize>) {
        self.quota.set(room.map(|room| size(&self.values()) + room));
    }
}

fn size(values: &BTreeMap<String, String>) -> usize {
    values.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl Backend for Memory {
    fn is_blocked(&self) -> bool {
        false
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn contains(&self, key: &str) -> bool {
        self.values.borrow().contains_key(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let mut values = self.values();
        values.insert(key.into(), text.into());
        let fits = self.quota.get().is_none_or(|quota| size(&values) <= quota);
        if fits {
            self.values.replace(values);
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn visit(&self, prefix: &str, visit: &mut dyn FnMut(&str, &str)) {
        for (key, text) in self.values().iter().filter(|(key, _)| key.starts_with(prefix)) {
            visit(key, text);
        }
    }
}

#[derive(Clone)]
pub struct Tab {
    pub local: Memory,
    session: Memory,
    pub store: Rc<Store>,
    address: Rc<RefCell<String>>,
    /// All the tabs share it. It goes on by a second whenever it is read.
    clock: Rc<Cell<u64>>,
}

impl Tab {
    /// The first tab of a browser that has nothing stored.
    pub fn new() -> Self {
        Self::on(Memory::default(), Memory::default(), Rc::default())
    }

    fn on(local: Memory, session: Memory, clock: Rc<Cell<u64>>) -> Self {
        let store = Store::new(Box::new(local.clone()), Box::new(session.clone())).into();
        Self { local, session, store, address: Rc::default(), clock }
    }

    pub fn another(&self) -> Self {
        Self::on(self.local.clone(), Memory::default(), self.clock.clone())
    }

    /// What was only in memory is gone.
    pub fn reloaded(&self) -> Self {
        Self::on(self.local.clone(), self.session.clone(), self.clock.clone()).at(&self.address())
    }

    pub fn at(&self, fragment: &str) -> Self {
        self.address.replace(fragment.into());
        self.clone()
    }

    pub fn address(&self) -> String {
        self.address.borrow().clone()
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1000)
    }

    pub fn world(&self) -> World {
        World {
            store: self.store.clone(),
            dice: Dice::seed_from_u64(self.now()),
            now: self.now(),
            today: 20_000,
            date_of: |day| format!("day {day}"),
            has_touch_keyboard: false,
            prefers_reduced_motion: false,
        }
    }

    pub fn open<P: PageState>(&self, open: impl FnOnce(&Link, &mut World) -> (P, Effects<P::Action>)) -> Page<P> {
        let mut world = self.world();
        let (state, effects) = open(&Link::parse(&self.address()), &mut world);
        let mut page = Page { state, tab: self.clone(), world, waiting: None };
        page.carry_out(effects);
        page
    }

    /// The messages of a route's offers to undo, from the oldest.
    pub fn offers(&self, route: &str) -> Vec<String> {
        undo::offers(&self.store, route).into_iter().map(|offer| offer.message).collect()
    }

    /// Presses the latest button of Undo that has this label, and returns what it brings back.
    pub fn undo<T: Saved>(&self, route: &str, label: &str) -> T {
        let offer = undo::offers(&self.store, route).into_iter().rfind(|offer| offer.label == label).unwrap();
        let value = undo::value(&self.store, route, &offer).unwrap();
        self.store.apply(undo::withdraw(&self.store, route, &offer));
        value
    }
}

pub struct Page<P: PageState> {
    pub state: P,
    tab: Tab,
    world: World,
    waiting: Option<P::Action>,
}

impl<P: PageState> Page<P> {
    pub fn act(&mut self, action: P::Action) {
        self.world.now = self.tab.now();
        let effects = self.state.update(action, &mut self.world);
        self.carry_out(effects);
    }

    /// Hears that another tab has stored something.
    pub fn catch_up(&mut self) {
        let effects = self.state.catch_up(&mut self.world);
        self.carry_out(effects);
    }

    /// Lets time pass until no action is waiting.
    pub fn wait(&mut self) {
        while let Some(action) = self.waiting.take() {
            self.act(action);
        }
    }

    fn carry_out(&mut self, effects: Effects<P::Action>) {
        let store = self.tab.store.clone();
        for effect in effects {
            match effect {
                Effect::Store(changes) => store.apply(changes),
                Effect::OfferUndo(loss) => store.apply(undo::offer(&store, loss, self.tab.now())),
                Effect::SetAddress(fragment) | Effect::Go(fragment) => _ = self.tab.at(&fragment),
                Effect::KeepInput(link) => {
                    store.apply(input::keep(&link, &Link::parse(&self.tab.address())));
                    self.tab.at(&link.fragment());
                    store.apply(input::caught_up(&link));
                }
                Effect::Then(action) => self.act(action),
                Effect::After(_, action) => self.waiting = Some(action),
            }
        }
    }
}

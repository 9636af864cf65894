//! A browser made of maps. Its pages go through the same runner as the app's.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use games::Dice;
use rand::SeedableRng;

use crate::{
    Effects, Link, PageState, World,
    runner::{Host, Runner},
    store::{Backend, Change, Saved, Store, undo},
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
        Self::at_time(0)
    }

    /// The same, with a clock and so with dice of its own.
    pub fn at_time(now: u64) -> Self {
        Self::on(Memory::default(), Memory::default(), Cell::new(now).into())
    }

    /// The first tab of a browser that has the values of these fixtures.
    pub fn with(fixtures: &[&str]) -> Self {
        let tab = Self::new();
        tab.local.values.borrow_mut().extend(fixtures.iter().flat_map(|name| test_support::stored(name)));
        tab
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
        Self::on(self.local.clone(), self.session.clone(), self.clock.clone()).at(&self.fragment())
    }

    pub fn at(&self, fragment: &str) -> Self {
        self.address.replace(fragment.into());
        self.clone()
    }

    pub fn world(&self) -> World {
        World {
            store: self.store.clone(),
            dice: Dice::seed_from_u64(self.now()),
            now: self.now(),
            today: 20_000,
            date_of: |day| format!("day {day}"),
            time_of: |time| time.to_string(),
            has_touch_keyboard: false,
            prefers_reduced_motion: false,
        }
    }

    pub fn open<P: PageState>(&self, open: impl FnOnce(&Link, &mut World) -> (P, Effects<P::Action>)) -> Page<P> {
        let link = Link::parse(&self.fragment());
        let mut page = Runner::open(|world| open(&link, world), self.world(), self.clone());
        page.start();
        page
    }

    /// The messages of a route's offers to undo, from the oldest.
    pub fn offers(&self, route: &str) -> Vec<String> {
        undo::offers(&self.store, route).into_iter().map(|offer| offer.message).collect()
    }

    /// Presses the latest button of Undo that has this label, and returns what it brings back.
    pub fn undo<T: Saved>(&self, route: &str, label: &str) -> T {
        let offer = undo::offers(&self.store, route).into_iter().rfind(|offer| offer.label == label).unwrap();
        let value = undo::take(&self.store, route, &offer).unwrap().value().unwrap();
        self.store.apply(undo::withdraw(&self.store, route, &offer));
        value
    }
}

impl Host for Tab {
    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1000)
    }

    fn fragment(&self) -> String {
        self.address.borrow().clone()
    }

    fn replace_address(&self, fragment: &str) {
        self.at(fragment);
    }

    fn replace_address_soon(&self, fragment: String, when_done: Vec<Change>) {
        self.at(&fragment);
        self.store.apply(when_done);
    }

    fn go(&self, fragment: &str) {
        self.at(fragment);
    }

    fn download(&self, _name: &str, _text: &str) {}

    fn refresh_all(&self) {}
}

pub type Page<P> = Runner<P, Tab>;

impl<P: PageState> Page<P> {
    /// Lets time pass until no action is waiting.
    pub fn wait(&mut self) {
        while let Some((_, action)) = self.waiting.take() {
            self.act(action);
        }
    }
}

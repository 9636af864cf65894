//! What has been replaced or deleted in this tab, kept so that it can be brought back. Each route has its own.

use serde::{Deserialize, Serialize};

use super::{Change, Key, Saved, Store};

/// A route keeps its latest offer, and earlier ones while they stay within both of these.
const MOST_OFFERS: usize = 20;
const MOST_BYTES: usize = 8 << 20;

/// Something that is being replaced or deleted, and how to speak of it.
#[derive(Debug)]
pub struct Undoable {
    route: String,
    /// What has happened.
    message: String,
    /// The label of the button that brings it back.
    label: String,
    json: String,
}

impl Undoable {
    /// An offer whose button says "Undo".
    pub fn new(route: &str, message: &str, value: &impl Saved) -> Self {
        let json = Key::in_tab(OFFERS.prefix).write(value);
        Self { route: route.into(), message: message.into(), label: "Undo".into(), json }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.into(), ..self }
    }
}

/// A change that can still be undone. Its value, which may be large, is under a key of its own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// When it was made, in milliseconds since 1970. No two of a route are alike.
    pub time: u64,
    pub message: String,
    pub label: String,
    /// The size of its value.
    #[serde(default)]
    bytes: usize,
}

impl Saved for Vec<Offer> {}

/// A route's offers. Each one's value is under the same key, with a colon and the offer's time after it.
static OFFERS: Key<Vec<Offer>> = Key::in_tab("undo:");

fn value_name(route: &str, offer: &Offer) -> String {
    format!("{}{route}:{}", OFFERS.prefix, offer.time)
}

/// From the oldest.
pub fn offers(store: &Store, route: &str) -> Vec<Offer> {
    let mut offers = OFFERS.with(route).load(store).unwrap_or_default();
    // A value that was only in memory has not outlived a reload.
    offers.retain(|offer| store.tab.contains(&value_name(route, offer)));
    offers
}

pub fn offer(store: &Store, Undoable { route, message, label, json }: Undoable, now: u64) -> Vec<Change> {
    let mut all = offers(store, &route);
    let time = now.max(all.last().map_or(0, |last| last.time.saturating_add(1)));
    let offer = Offer { time, message, label, bytes: json.len() };
    let value = Change::SaveInTab(value_name(&route, &offer), json);
    all.push(offer);
    let mut changes = Vec::new();
    while all.len() > MOST_OFFERS || (all.len() > 1 && all.iter().map(|offer| offer.bytes).sum::<usize>() > MOST_BYTES)
    {
        changes.push(Change::RemoveFromTab(value_name(&route, &all.remove(0))));
    }
    changes.extend([value, OFFERS.with(&route).save(&all)]);
    changes
}

/// The value of an offer that has been taken.
pub struct Taken(String);

impl Taken {
    /// Returns `None` if it is damaged.
    pub fn value<T: Saved>(&self) -> Option<T> {
        Key::in_tab(OFFERS.prefix).read(&self.0).ok()
    }
}

pub fn take(store: &Store, route: &str, offer: &Offer) -> Option<Taken> {
    store.tab.get(&value_name(route, offer)).map(Taken)
}

pub fn withdraw(store: &Store, route: &str, offer: &Offer) -> Vec<Change> {
    let mut rest = offers(store, route);
    rest.retain(|other| other != offer);
    let list = OFFERS.with(route).save_or_remove((!rest.is_empty()).then_some(&rest));
    vec![Change::RemoveFromTab(value_name(route, offer)), list]
}

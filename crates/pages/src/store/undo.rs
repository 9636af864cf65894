//! What has been replaced or deleted in this tab, kept so that it can be brought back. Each route has its own.

use serde::{Deserialize, Serialize};

use super::{
    Change, Store,
    saved::{self, Saved},
};

/// A route keeps its latest offer, and earlier ones while they stay within both of these.
const MOST_OFFERS: usize = 20;
const MOST_BYTES: usize = 8 << 20;

/// Something that is being replaced or deleted, and how to speak of it.
#[derive(Debug)]
pub struct Loss {
    route: String,
    /// What has happened.
    message: String,
    /// The label of the button that brings it back.
    label: String,
    json: String,
}

impl Loss {
    /// A loss whose button says "Undo".
    pub fn new(route: &str, message: &str, value: &impl Saved) -> Self {
        Self { route: route.into(), message: message.into(), label: "Undo".into(), json: saved::write(value) }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.into(), ..self }
    }
}

/// A loss that can still be undone. Its value, which may be large, is under a key of its own.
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

fn list_key(route: &str) -> String {
    format!("undo:{route}")
}

fn value_key(route: &str, offer: &Offer) -> String {
    format!("undo:{route}:{}", offer.time)
}

/// From the oldest.
pub fn offers(store: &Store, route: &str) -> Vec<Offer> {
    let mut offers: Vec<Offer> = store.tab.load(&list_key(route)).unwrap_or_default();
    // A value that was only in memory has not outlived a reload.
    offers.retain(|offer| store.tab.contains(&value_key(route, offer)));
    offers
}

pub fn offer(store: &Store, Loss { route, message, label, json }: Loss, now: u64) -> Vec<Change> {
    let mut all = offers(store, &route);
    let time = now.max(all.last().map_or(0, |last| last.time.saturating_add(1)));
    let offer = Offer { time, message, label, bytes: json.len() };
    let value = Change::SaveInTab(value_key(&route, &offer), json);
    all.push(offer);
    let mut changes = Vec::new();
    while all.len() > MOST_OFFERS || (all.len() > 1 && all.iter().map(|offer| offer.bytes).sum::<usize>() > MOST_BYTES)
    {
        changes.push(Change::RemoveFromTab(value_key(&route, &all.remove(0))));
    }
    changes.extend([value, Change::save_in_tab(&list_key(&route), &all)]);
    changes
}

pub fn value<T: Saved>(store: &Store, route: &str, offer: &Offer) -> Option<T> {
    store.tab.load(&value_key(route, offer))
}

pub fn withdraw(store: &Store, route: &str, offer: &Offer) -> Vec<Change> {
    let mut rest = offers(store, route);
    rest.retain(|other| other != offer);
    let key = list_key(route);
    let list = if rest.is_empty() { Change::RemoveFromTab(key) } else { Change::save_in_tab(&key, &rest) };
    vec![Change::RemoveFromTab(value_key(route, offer)), list]
}

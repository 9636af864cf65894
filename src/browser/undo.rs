//! What has been replaced or deleted in this tab, kept so that it can be brought back. Each route has its own.

use gloo::events::EventListener;
use serde::{Deserialize, Serialize};

use super::{clock, news, tab};
use crate::store::saved::Saved;

const OFFERS_CHANGED: &str = "chalkbox:undo";

/// Something that is being replaced or deleted, and how to speak of it.
#[derive(Debug)]
pub struct Loss<T> {
    /// What has happened.
    pub message: String,
    /// The label of the button that brings it back.
    pub label: String,
    pub value: T,
}

impl<T> Loss<T> {
    /// A loss whose button says "Undo".
    pub fn new(message: impl Into<String>, value: T) -> Self {
        Self { message: message.into(), label: "Undo".into(), value }
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }
}

/// Losing the same thing twice is two losses.
impl<T> PartialEq for Loss<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A loss that can still be undone. Its value, which may be large, is under a key of its own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// When it was made, in milliseconds since 1970. No two of a route are alike.
    pub time: u64,
    pub message: String,
    pub label: String,
}

impl Saved for Vec<Offer> {
    const VERSION: u32 = 1;
}

fn list_key(route: &str) -> String {
    format!("undo:{route}")
}

fn value_key(route: &str, offer: &Offer) -> String {
    format!("undo:{route}:{}", offer.time)
}

/// From the oldest.
pub fn offers(route: &str) -> Vec<Offer> {
    let mut offers: Vec<Offer> = tab::load(&list_key(route)).unwrap_or_default();
    // A value that was only in memory has not outlived a reload.
    offers.retain(|offer| tab::contains(&value_key(route, offer)));
    offers
}

pub fn offer<T: Saved>(route: &str, loss: &Loss<T>) {
    let mut all = offers(route);
    let time = clock::now().max(all.last().map_or(0, |last| last.time.saturating_add(1)));
    let offer = Offer { time, message: loss.message.clone(), label: loss.label.clone() };
    tab::save(&value_key(route, &offer), &loss.value);
    all.push(offer);
    set_offers(route, all);
}

/// Withdraws an offer, and gives its value.
pub fn take<T: Saved>(route: &str, offer: &Offer) -> Option<T> {
    let value = tab::load(&value_key(route, offer));
    forget(route, offer);
    value
}

pub fn forget(route: &str, offer: &Offer) {
    tab::remove(&value_key(route, offer));
    set_offers(route, offers(route));
}

fn set_offers(route: &str, offers: Vec<Offer>) {
    if offers.is_empty() {
        tab::remove(&list_key(route))
    } else {
        tab::save(&list_key(route), &offers)
    }
    news::announce(OFFERS_CHANGED);
}

/// Calls back whenever [`offers`] may have changed.
pub fn watch(changed: impl Fn() + 'static) -> EventListener {
    news::listen(OFFERS_CHANGED, changed)
}

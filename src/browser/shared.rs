//! What outlives a page. Each download has its own memory, so what they share is kept in JavaScript.

use gloo::{events::EventListener, utils::window};
use js_sys::{Map, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

/// The keys and values that localStorage would not take. While there are any, the shell asks before a reload.
pub fn unsaved() -> Map {
    map("chalkboxUnsaved")
}

/// As [`unsaved`], for sessionStorage.
pub fn unsaved_for_tab() -> Map {
    map("chalkboxUnsavedForTab")
}

/// The keys whose stored values must not be overwritten, each with whether it is from a newer version.
pub fn unreadable() -> Map {
    map("chalkboxUnreadable")
}

/// The promised response for each path of word data. The shell may have put one here already.
pub fn word_requests() -> Map {
    map("chalkboxWordRequests")
}

fn map(name: &str) -> Map {
    let name = JsValue::from(name);
    Reflect::get(&window(), &name).and_then(JsCast::dyn_into).unwrap_or_else(|_| {
        let map = Map::new();
        // It fails only for a target that is not an object.
        Reflect::set(&window(), &name, &map).ok();
        map
    })
}

/// Tells those who [`listen`] for `news`.
pub fn announce(news: &str) {
    // It fails only for a malformed name.
    Event::new(news).and_then(|event| window().dispatch_event(&event)).ok();
}

pub fn listen(news: &'static str, heard: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), news, move |_| heard())
}

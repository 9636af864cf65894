//! What outlives a page. Each download has its own memory, so what they share is kept in JavaScript.

use gloo::utils::window;
use js_sys::{Map, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// The keys and values that storage would not take.
pub fn unsaved() -> Map {
    map("chalkboxUnsaved")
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

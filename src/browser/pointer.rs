//! Guards against the second half of a double click, and against a release that a button never hears.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, Node};
use yew::Callback;

thread_local! {
    static LAST_CLICKED: RefCell<Option<Node>> = const { RefCell::new(None) };
}

pub fn is_second_click(event: &MouseEvent) -> bool {
    event.detail() > 1
}

/// Whether a click was meant for a button that the click before it has already taken off the page.
pub fn is_stray(event: &MouseEvent) -> bool {
    let previous = LAST_CLICKED.replace(event.target().map(JsCast::unchecked_into));
    is_second_click(event) && previous.is_some_and(|node| !node.is_connected())
}

/// Calls back when any button or key is let go anywhere, or the window is left.
pub fn watch_release(released: &Callback<()>) -> [EventListener; 4] {
    ["pointerup", "pointercancel", "keyup", "blur"].map(|kind| {
        let released = released.clone();
        EventListener::new(&window(), kind, move |_| released.emit(()))
    })
}

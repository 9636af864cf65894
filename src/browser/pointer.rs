//! Guards against the second half of a double click.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, Node};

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

//! Moves the focus. Each move waits until Yew has drawn the page, and does nothing if its target is not there.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, HtmlInputElement};

use super::device;

/// The id of each page's heading, where the focus rests when it has nowhere better to be.
pub const TITLE: &str = "title";

fn when_drawn(id: &str, act: fn(HtmlElement)) {
    let id = id.to_string();
    spawn_local(async move {
        if let Some(element) = document().get_element_by_id(&id) {
            act(element.unchecked_into());
        }
    });
}

fn focus(element: &HtmlElement) {
    // It fails only for an element that cannot be focused.
    element.focus().ok();
}

pub fn on(id: &str) {
    when_drawn(id, |element| focus(&element));
}

/// Focuses a text field and selects its text, so that typing replaces it.
pub fn retype(id: &str) {
    when_drawn(id, |element| {
        focus(&element);
        if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
            input.select();
        }
    });
}

/// Focuses a text field, unless that would raise a keyboard over a game that can be played by touch.
pub fn invite_typing(id: &str) {
    if device::has_touch_keyboard() { rescue(TITLE) } else { on(id) }
}

/// Focuses `id` only if the focus has been lost, as when the button that had it has gone.
pub fn rescue(id: &str) {
    when_drawn(id, |element| {
        if document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
            focus(&element);
        }
    });
}

/// Scrolls the page until `id` is at its top.
pub fn scroll_to(id: &str) {
    when_drawn(id, |element| element.scroll_into_view());
}

/// Scrolls a box to its end.
pub fn scroll_to_end(id: &str) {
    when_drawn(id, |element| element.set_scroll_top(element.scroll_height()));
}

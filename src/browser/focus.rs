//! Moves the focus. Nothing happens if the target is not on the page.

use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::NodeRef;

use super::device;

pub fn on(target: &NodeRef) {
    if let Some(element) = target.cast::<HtmlElement>() {
        // It fails only for an element that cannot be focused.
        element.focus().ok();
    }
}

/// Focuses a text field and selects its text, so that typing replaces it.
pub fn retype(field: &NodeRef) {
    on(field);
    if let Some(input) = field.cast::<HtmlInputElement>() {
        input.select();
    }
}

/// Focuses a text field, unless that would raise a keyboard over a game that can be played by touch.
pub fn invite_typing(field: &NodeRef) {
    if !device::has_touch_keyboard() {
        on(field);
    }
}

/// Invites typing in a console, and leaves in view the game that may stand above it.
pub fn invite_commands(field: &NodeRef) {
    if !device::has_touch_keyboard() {
        rest_on(field);
    }
}

/// What has the focus, unless it has fallen back to the page as a whole.
pub fn holder() -> Option<Element> {
    document().active_element().filter(|element| *element != *body())
}

/// Gives `target` the focus if nothing has it, as after a click on a picture.
pub fn catch(target: &NodeRef) {
    if holder().is_none() {
        on(target);
    }
}

/// Whether the focus has been lost, or rests on the heading for want of anything better.
pub fn is_idle() -> bool {
    holder().is_none_or(|holder| holder.tag_name() == "H1")
}

/// Gives a focus that has been lost to the page's one heading, without scrolling to it.
pub fn rescue() {
    if let (None, Ok(Some(heading))) = (holder(), document().query_selector("h1")) {
        without_scrolling(&heading.unchecked_into());
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Puts the focus on a new page's heading, unless a control of its own has taken it.
pub fn enter(page: &NodeRef) {
    let Some(page) = page.cast::<Element>() else { return };
    if !page.contains(holder().as_deref())
        && let Ok(Some(heading)) = page.query_selector("h1")
    {
        without_scrolling(&heading.unchecked_into());
    }
}

/// Focuses something that only holds the place, and leaves the page where it is.
pub fn rest_on(target: &NodeRef) {
    if let Some(element) = target.cast::<HtmlElement>() {
        without_scrolling(&element);
    }
}

fn without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

/// Scrolls the page until `target` is at its top.
pub fn scroll_to(target: &NodeRef) {
    if let Some(element) = target.cast::<Element>() {
        element.scroll_into_view();
    }
}

/// Scrolls the page no further than it takes to show `target`.
pub fn reveal(target: &NodeRef) {
    if let Some(element) = target.cast::<Element>() {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls a box, and not the page, to put `target` in its middle if it is not wholly in view.
pub fn reveal_in(scroller: &NodeRef, target: &NodeRef) {
    let (Some(scroller), Some(target)) = (scroller.cast::<Element>(), target.cast::<Element>()) else { return };
    let outer = scroller.get_bounding_client_rect();
    let inner = target.get_bounding_client_rect();
    // A cell's own size is left free at the start, where a grid's numbers stay.
    let shift = |(start, room): (f64, f64), (at, size): (f64, f64)| {
        let is_in_view = at >= start + size.min(room - size) && at + size <= start + room;
        if is_in_view { 0.0 } else { at + size / 2.0 - start - room / 2.0 }
    };
    let across = shift((outer.x(), scroller.client_width().into()), (inner.x(), inner.width()));
    let down = shift((outer.y(), scroller.client_height().into()), (inner.y(), inner.height()));
    scroller.scroll_by_with_x_and_y(across, down);
}

/// Scrolls a box up or down, and not the page, so that what it marks as current is in view with room around it.
pub fn follow_current(scroller: &NodeRef) {
    let Some(scroller) = scroller.cast::<Element>() else { return };
    let Ok(Some(current)) = scroller.query_selector("[aria-current], .current") else { return };
    let outer = scroller.get_bounding_client_rect();
    let inner = current.get_bounding_client_rect();
    let margin = outer.height() / 5.0;
    if inner.top() < outer.top() + margin || inner.bottom() > outer.bottom() - margin {
        scroller.scroll_by_with_x_and_y(0.0, (inner.top() + inner.bottom() - outer.top() - outer.bottom()) / 2.0);
    }
}

/// Scrolls a box to its end.
pub fn scroll_to_end(target: &NodeRef) {
    if let Some(element) = target.cast::<Element>() {
        element.set_scroll_top(element.scroll_height());
    }
}

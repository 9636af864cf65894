//! Guards against the second half of a double click, and against a release that a button never hears.

use std::cell::RefCell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};
use yew::Callback;

thread_local! {
    /// The control that was last clicked, and the click.
    static LAST_CLICK: RefCell<Option<(Element, MouseEvent)>> = const { RefCell::new(None) };
    /// The last two times that anything was pressed, from the earlier.
    static PRESSES: RefCell<[Option<PointerEvent>; 2]> = const { RefCell::new([None, None]) };
}

const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: u32 = 24;

/// On iOS a click's `detail` does not count taps, so a double tap is known by its time and place.
pub fn is_second_click(event: &MouseEvent) -> bool {
    let is_double_tap = |presses: &[Option<PointerEvent>; 2]| {
        let [Some(first), Some(second)] = presses else { return false };
        let distance = first.client_x().abs_diff(second.client_x()).max(first.client_y().abs_diff(second.client_y()));
        second.pointer_type() == "touch"
            && second.time_stamp() - first.time_stamp() < DOUBLE_TAP_MS
            && distance < DOUBLE_TAP_PIXELS
    };
    // A key's click has a `detail` of 0.
    event.detail() > 1 || (event.detail() == 1 && PRESSES.with_borrow(is_double_tap))
}

/// Whether a click was meant for a control that the click before it has already taken away, or moved.
pub fn is_stray(event: &MouseEvent) -> bool {
    let has_left = |(control, click): &(Element, MouseEvent)| {
        // What is no longer on the page has an empty box.
        let area = control.get_bounding_client_rect();
        let is_across = (area.left() - 1.0..=area.right()).contains(&click.client_x().into());
        let is_down = (area.top() - 1.0..=area.bottom()).contains(&click.client_y().into());
        !(is_across && is_down)
    };
    is_second_click(event) && LAST_CLICK.with_borrow(|last| last.as_ref().is_some_and(has_left))
}

/// Keeps a stray click from whatever has come under the finger: a button, a link or a field.
pub fn stop_stray_clicks() -> [EventListener; 3] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let stop = |event: &Event| {
        if event.type_() == "pointerdown" {
            return PRESSES.with_borrow_mut(|presses| *presses = [presses[1].take(), event.dyn_ref().cloned()]);
        }
        let Some(click) = event.dyn_ref::<MouseEvent>() else { return };
        let is_stray = is_stray(click);
        if is_stray {
            event.prevent_default();
            event.stop_propagation();
        }
        if event.type_() == "click" {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            let control = target.filter(|_| !is_stray).and_then(|target| target.closest("a, button").ok()?);
            LAST_CLICK.set(control.map(|control| (control, click.clone())));
        }
    };
    ["pointerdown", "mousedown", "click"].map(|kind| EventListener::new_with_options(&window(), kind, options, stop))
}

/// Calls back when any button or key is let go anywhere, or the window is left.
pub fn watch_release(released: &Callback<()>) -> [EventListener; 4] {
    ["pointerup", "pointercancel", "keyup", "blur"].map(|kind| {
        let released = released.clone();
        EventListener::new(&window(), kind, move |_| released.emit(()))
    })
}

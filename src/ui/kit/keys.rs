//! What the arrow keys mean.

use yew::KeyboardEvent;

/// The rows down and columns right that a plain arrow key means.
pub fn arrow_key(event: &KeyboardEvent) -> Option<(isize, isize)> {
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key() => None,
        "ArrowUp" => Some((-1, 0)),
        "ArrowDown" => Some((1, 0)),
        "ArrowLeft" => Some((0, -1)),
        "ArrowRight" => Some((0, 1)),
        _ => None,
    }
}

//! Where long text without spaces may wrap.

use yew::prelude::*;

/// Text that may wrap after each `mark`. Left to itself, the browser would wrap "..14..15" in the middle of a number.
pub fn wrapping_after(mark: &str, text: &str) -> Html {
    text.split_inclusive(mark).map(|piece| html! { <>{ piece }<wbr /></> }).collect()
}

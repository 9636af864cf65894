//! A program's line drawing.

use yew::prelude::*;

use crate::app::site::Entry;

pub fn sketch(program: &Entry) -> Html {
    let [chalk, accent] = program.drawing;
    html! {
        <svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">
            <path d={chalk} /><path class="accent" d={accent} />
        </svg>
    }
}

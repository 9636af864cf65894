//! A program's line drawing.

use site::Program;
use yew::prelude::*;

pub fn sketch(program: Program) -> Html {
    let [chalk, accent] = program.card().drawing;
    html! {
        <svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">
            <path d={chalk} /><path class="accent" d={accent} />
        </svg>
    }
}

//! Line drawings.

use site::Program;
use yew::prelude::*;

pub fn sketch(program: Program) -> Html {
    drawing(program.card().drawing)
}

pub fn drawing([chalk, accent]: [&'static str; 2]) -> Html {
    html! {
        <svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">
            <path d={chalk} /><path class="accent" d={accent} />
        </svg>
    }
}

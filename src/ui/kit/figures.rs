//! Scores, side by side.

use text::grouped;
use yew::prelude::*;

/// A few scores, each with its name.
pub fn figures(named: &[(&'static str, usize)]) -> Html {
    let figure =
        |&(name, value): &(&'static str, usize)| html! { <div><dt>{ name }</dt><dd>{ grouped(value) }</dd></div> };
    html! { <dl class="figures">{ for named.iter().map(figure) }</dl> }
}

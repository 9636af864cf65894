//! Scores, side by side.

use text::number::grouped;
use yew::prelude::*;

#[derive(PartialEq, Eq, Properties)]
pub struct FiguresProps {
    /// Each one's name and value.
    pub figures: Vec<(&'static str, usize)>,
}

/// A few scores, side by side.
#[component]
pub fn Figures(FiguresProps { figures }: &FiguresProps) -> Html {
    let figure =
        |&(name, value): &(&'static str, usize)| html! { <div><dt>{ name }</dt><dd>{ grouped(value) }</dd></div> };
    html! { <dl class="figures">{ for figures.iter().map(figure) }</dl> }
}

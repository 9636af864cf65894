//! Draws a chart, and each of its methods, as SVG in the page's colours.

use std::rc::Rc;

use lessons::{Drawing, DrawnArrow, DrawnBox, Label, Player};
use yew::prelude::*;

use super::follower::Follower;

#[derive(PartialEq, Eq, Properties)]
pub struct FlowchartProps {
    pub player: Rc<Player>,
}

#[component]
pub fn Flowchart(FlowchartProps { player }: &FlowchartProps) -> Html {
    let drawings = use_memo(player.chart().clone(), |chart| chart.drawings());
    let current = player.step().map(|step| step.node);
    html! {
        <Follower name="Flowchart">
            <figure class="flowchart" aria-label="Flowchart">
                { for drawings.iter().map(|drawing| svg(drawing, current)) }
            </figure>
        </Follower>
    }
}

/// `current` is the name of the box to mark.
pub fn svg(drawing: &Drawing, current: Option<&str>) -> Html {
    let shape = |DrawnBox { name, path, label, .. }: &DrawnBox| {
        let class = classes!("box", (Some(*name) == current).then_some("current"));
        html! { <g {class}><path d={path.clone()} />{ text(label) }</g> }
    };
    let arrow = |DrawnArrow { line, head, label }: &DrawnArrow| {
        html! {
            <g class="arrow">
                <path d={line.clone()} /><path class="head" d={head.clone()} />{ label.as_ref().map(text) }
            </g>
        }
    };
    let first = drawing.boxes.first().map_or("", |first| &first.label.text);
    html! {
        <svg
            viewBox={format!("{} 0 {} {}", drawing.left, drawing.width, drawing.height)}
            style={format!("--width:{}", drawing.width)}
            role="img"
            aria-label={format!("The steps of the pseudocode from “{first}”, as boxes and arrows")}
        >
            { for drawing.arrows.iter().map(arrow) }
            { for drawing.boxes.iter().map(shape) }
        </svg>
    }
}

fn text(Label { text, x, y, size }: &Label) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()} font-size={size.to_string()}>{ text }</text> }
}

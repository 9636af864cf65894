//! Draws a chart as SVG.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::trace::{BOX_WIDTH, Chart, Layout, Node, Route, Shape};

#[derive(PartialEq, Eq, Properties)]
pub struct FlowchartProps {
    pub chart: Rc<Chart>,
    /// The name of the box to mark.
    pub current: &'static str,
}

#[component]
pub fn Flowchart(FlowchartProps { chart, current }: &FlowchartProps) -> Html {
    let layout = use_memo(chart.clone(), |chart| Layout::of(chart));
    let boxes = chart.nodes.iter().zip(&layout.boxes).map(|(node, &(top, bottom))| {
        html! {
            <g class={if node.name == *current { "box current" } else { "box" }}>
                <path d={outline(node, top, bottom)} />
                <text y={((top + bottom) / 2).to_string()}>{ &node.label }</text>
            </g>
        }
    });
    let view_box = format!("{} 0 {} {}", layout.left, layout.width, layout.height);
    html! {
        <figure class="flowchart" aria-label="Flowchart">
            <svg viewBox={view_box} role="img" aria-label="The steps of the pseudocode, as boxes and arrows">
                <marker
                    id="arrowhead"
                    viewBox="0 0 8 8"
                    refX="8"
                    refY="4"
                    markerWidth="5"
                    markerHeight="5"
                    orient="auto"
                >
                    <path d="M0 0 8 4 0 8z" />
                </marker>
                { for layout.routes.iter().map(arrow) }
                { for boxes }
            </svg>
        </figure>
    }
}

fn outline(node: &Node, top: i32, bottom: i32) -> String {
    let (side, middle, half) = (BOX_WIDTH / 2, (top + bottom) / 2, (bottom - top) / 2);
    match node.shape {
        Shape::Process => format!("M-{side} {top}H{side}V{bottom}H-{side}z"),
        Shape::Decision => format!("M0 {top} {side} {middle} 0 {bottom}-{side} {middle}z"),
        Shape::InOut => format!("M{} {top}H{}L{} {bottom}H{}z", 7 - side, side + 7, side - 7, -7 - side),
        Shape::Terminal => {
            format!("M-60 {top}H60a{half} {half} 0 0 1 0 {0}H-60a{half} {half} 0 0 1 0-{0}", bottom - top)
        }
    }
}

fn arrow(route: &Route) -> Html {
    let points: String = route.points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    let (x, y) = match route.points.first().copied().unwrap_or_default() {
        (0, y) => (-16, y + 9),
        (x, y) => (x + 10 * x.signum(), y - 8),
    };
    html! {
        <g class="arrow">
            <polyline {points} marker-end="url(#arrowhead)" />
            <text x={x.to_string()} y={y.to_string()}>{ route.arrow.label }</text>
        </g>
    }
}

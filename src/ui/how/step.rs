//! What one step looks like: its pictures, its line of pseudocode, and its variables.

use lessons::{Chart, Picture, Player};
use yew::prelude::*;

use super::follower::Follower;
use crate::ui::kit::table_head;

pub fn pictures(player: &Player) -> Html {
    let picture = |picture: &Picture| {
        let cells = picture.cells.iter().enumerate().map(|(index, cell)| {
            html! { <span class={picture.marked.contains(&index).then_some("marked")}>{ cell }</span> }
        });
        html! {
            <div class="picture" data-of={picture.caption} aria-hidden="true" translate="no">
                <p class="note">{ picture.caption }</p>
                <div style={format!("--columns:{}", picture.columns)}>{ for cells }</div>
            </div>
        }
    };
    html! {
        <div class="row pictures">{ for player.step().into_iter().flat_map(|step| &step.pictures).map(picture) }</div>
    }
}

pub fn current_line(player: &Player) -> Html {
    html! { <Follower name="Pseudocode">{ pseudocode(player.chart(), player.step().map(|step| step.node)) }</Follower> }
}

/// `current` is the name of the box whose line is marked.
pub fn pseudocode(chart: &Chart, current: Option<&str>) -> Html {
    let methods = chart.method_starts();
    let lines = chart.lines.iter().map(|line| {
        let current = (current.is_some() && line.node == current).then_some("step");
        let class = line.node.is_some_and(|node| methods.contains(&node)).then_some("method");
        html! { <li {class} style={format!("--depth:{}", 2 * line.depth)} aria-current={current}>{ &line.text }</li> }
    });
    html! { <ol class="listing" aria-label="Pseudocode">{ for lines }</ol> }
}

pub fn variables(player: &Player) -> Html {
    let trace = player.trace();
    let (Some(step), Some(before)) = (player.step(), trace.steps.get(player.index().saturating_sub(1))) else {
        return Html::default();
    };
    let values = step.values.iter().zip(&before.values);
    let variables = trace.outline.variables.iter().zip(values).map(|(&name, (value, earlier))| {
        let change = (value != earlier).then_some("changed");
        html! { <tr class={change}><td>{ name }</td><td>{ value }</td><td>{ change.unwrap_or_default() }</td></tr> }
    });
    html! {
        <table class="variables">
            <caption>{ "Variables" }</caption>
            { table_head(["Name", "Value", "This step"]) }
            <tbody translate="no">{ for variables }</tbody>
        </table>
    }
}

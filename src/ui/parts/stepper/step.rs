//! What one step looks like: its pictures, its line of pseudocode, and its variables.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::trace::{Chart, Picture, Trace};

#[derive(PartialEq, Eq, Properties)]
pub struct StepViewProps {
    pub trace: Rc<Trace>,
    pub chart: Rc<Chart>,
    pub index: usize,
}

#[component]
pub fn StepView(StepViewProps { trace, chart, index }: &StepViewProps) -> Html {
    let (Some(step), Some(before)) = (trace.steps.get(*index), trace.steps.get(index.saturating_sub(1))) else {
        return Html::default();
    };
    let lines = chart.lines.iter().map(|line| {
        let current = (line.node == Some(step.node)).then_some("step");
        html! { <li style={format!("--depth:{}", line.depth)} aria-current={current}>{ &line.text }</li> }
    });
    let values = step.values.iter().zip(&before.values);
    let variables = trace.outline.variables.iter().zip(values).map(|(&name, (value, earlier))| {
        let change = (value != earlier).then_some("changed");
        html! { <tr class={change}><td>{ name }</td><td>{ value }</td><td>{ change.unwrap_or_default() }</td></tr> }
    });
    html! {
        <div class="stack">
            <div class="row pictures">{ for step.pictures.iter().map(picture) }</div>
            <ol class="pseudocode" aria-label="Pseudocode">{ for lines }</ol>
            <table class="variables">
                <caption>{ "Variables" }</caption>
                <thead>
                    <tr>{ for ["Name", "Value", "This step"].map(|text| html! { <th scope="col">{ text }</th> }) }</tr>
                </thead>
                <tbody translate="no">{ for variables }</tbody>
            </table>
        </div>
    }
}

fn picture(picture: &Picture) -> Html {
    let cells = picture.cells.iter().enumerate().map(|(index, cell)| {
        html! { <span class={picture.marked.contains(&index).then_some("marked")}>{ cell }</span> }
    });
    html! {
        <div class="picture" aria-hidden="true" translate="no">
            <p class="note">{ picture.caption }</p>
            <div style={format!("--columns:{}", picture.columns)}>{ for cells }</div>
        </div>
    }
}

//! Compares six ways of ordering the same calls.

use games::elevator::{
    Direction,
    comparison::{Journey, MAX_TOP, Method, Problem, read_top},
};
use pages::elevator::calls::{Calls, Change};
use text::{counted, grouped};
use yew::prelude::*;

use crate::{
    browser::focus,
    ui::kit::{Button, Field, Form, Icon, Series, alert, line_chart, radios, text_table},
};

const HOW_IT_IS_COUNTED: &str = "C-SCAN and C-LOOK count the sweep back, though it serves nobody: some books leave it \
    out. A floor in brackets is an end where the car only turns. A wait is the floors travelled before a call is \
    served.";

#[derive(PartialEq, Properties)]
pub struct SchedulesProps {
    pub typed: Calls,
    /// What was wrong with the link.
    pub problem: Option<AttrValue>,
    pub takes_focus: bool,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Schedules(SchedulesProps { typed, problem, takes_focus, on_change }: &SchedulesProps) -> Html {
    let Calls { start, calls, top, direction, .. } = typed;
    let results = use_node_ref();
    use_effect_with(takes_focus.then(|| results.clone()), |results| {
        if let Some(results) = results {
            focus::on(results);
            // Focusing alone shows the middle of what is taller than the screen, and so hides the table.
            focus::scroll_to(results);
        }
    });

    let outcome = match typed.problem() {
        Ok(problem) => html! { <Results {problem} /> },
        Err(error) => alert(error.to_string()),
    };
    let on_start = on_change.reform(Change::Start);
    let on_top = on_change.reform(Change::Top);
    let directions = [(Direction::Up, "Up"), (Direction::Down, "Down")];
    let most = MAX_TOP as usize;
    html! {
        <>
            // The results follow the fields, so Enter has nothing left to do.
            <Form class="row" on_submit={Callback::noop()}>
                <Field id="start" label="Start floor" range={0..=most} value={start.clone()} on_input={on_start} />
                <Field id="top" label="Top floor" range={1..=most} value={top.clone()} on_input={on_top} />
                { radios("Heading", directions, *direction, on_change.reform(Change::Direction)) }
                <Field id="calls" label="Calls" value={calls.to_string()} on_input={on_change.reform(Change::Calls)} />
                if read_top(top).is_ok() {
                    <Button
                        label="Random calls"
                        quiet={Icon::DICE}
                        on_press={on_change.reform(|()| Change::Randomise)}
                    />
                }
            </Form>
            <div ref={results} class="stack schedules" tabindex="-1">{ alert(problem.clone()) }{ outcome }</div>
        </>
    }
}

#[derive(PartialEq, Eq, Properties)]
struct ResultsProps {
    problem: Problem,
}

#[component]
fn Results(ResultsProps { problem }: &ResultsProps) -> Html {
    let journeys = Method::ALL.map(|method| (method.name(), problem.journey(method)));
    let row = |(name, journey): &(&str, Journey)| {
        vec![
            name.to_string(),
            journey.describe(),
            grouped(journey.travelled()),
            journey.mean_wait().unwrap_or_default(),
        ]
    };
    let path = |(name, journey): &(&'static str, Journey)| {
        let points = journey.visits.iter().map(|visit| (visit.travelled.into(), visit.position as usize)).collect();
        let series = [Series { name: name.to_string(), points }];
        let ends = ["Start".into(), counted(journey.travelled(), "floor")];
        line_chart(name, &series, problem.top as usize, ends)
    };
    let headings = ["Schedule", "Order of stops", "Floors travelled", "Mean wait"];
    html! {
        <>
            { text_table("Schedules", &headings, journeys.iter().map(row)) }
            <p class="note">{ HOW_IT_IS_COUNTED }</p>
            <div class="paths">{ for journeys.iter().map(path) }</div>
        </>
    }
}

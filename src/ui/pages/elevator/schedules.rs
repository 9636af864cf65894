//! Compares three ways of ordering the same calls.

use yew::prelude::*;

use crate::{
    browser::{device, focus},
    games::{
        elevator::{
            Floor,
            schedule::{Policy, Schedule, random_calls, read_calls, write_calls},
        },
        number::{counted, grouped},
        text::quoted,
    },
    site,
    ui::{
        Link,
        components::{Alert, Button, Disclosure, Field, Form, LineChart, Series, Table},
        hooks::use_link,
    },
};

const RANDOM_CALLS: usize = 8;

/// Whether a link asks for a comparison.
pub fn is_linked(link: &Link) -> bool {
    link.get("start").or(link.get("calls")).is_some()
}

#[component]
pub fn Schedules(link: &Link) -> Html {
    html! {
        <Disclosure title="Compare schedules" starts_open={is_linked(link)}><Comparison ..link.clone() /></Disclosure>
    }
}

#[component]
fn Comparison(link: &Link) -> Html {
    let usual_start = if link.get("calls").is_some() { "1" } else { "50" };
    let start = use_state(|| link.get("start").unwrap_or(usual_start).to_string());
    let calls = use_state(|| link.get("calls").unwrap_or("82, 17, 43, 95, 24, 60, 8").to_string());
    use_link(site::ELEVATOR.page.route, &[("start", &start), ("calls", &calls)]);

    let results = use_node_ref();
    use_effect_with(is_linked(link).then(|| results.clone()), |results| results.iter().for_each(focus::on));

    let outcome = match (start.parse::<Floor>(), read_calls(&calls)) {
        (Err(_), _) => {
            html! { <Alert text={format!("The start, {}, is not a floor from 1 to 100.", quoted(&start))} /> }
        }
        (_, Err(error)) => html! { <Alert text={error.to_string()} /> },
        (Ok(start), Ok(calls)) => html! { <Results {start} {calls} /> },
    };
    let (on_start, on_calls) = (start.setter().to_callback(), calls.setter().to_callback());
    let randomise = on_calls.reform(|()| write_calls(&random_calls(RANDOM_CALLS, &mut device::dice())));
    html! {
        <>
            // The results follow the fields, so Enter has nothing left to do.
            <Form class="row" on_submit={Callback::noop()}>
                <Field id="start" label="Start floor" range={1..=100} value={(*start).clone()} on_input={on_start} />
                <Field id="calls" label="Calls" value={(*calls).clone()} on_input={on_calls} />
                <Button label="Random calls" on_press={randomise} />
            </Form>
            <div ref={results} class="stack schedules" tabindex="-1">{ outcome }</div>
        </>
    }
}

#[derive(PartialEq, Eq, Properties)]
struct ResultsProps {
    start: Floor,
    calls: Vec<Floor>,
}

#[component]
fn Results(&ResultsProps { start, ref calls }: &ResultsProps) -> Html {
    let schedules = Policy::ALL.map(|policy| (policy, policy.schedule(start, calls)));
    let row = |(policy, schedule): &(Policy, Schedule)| {
        let (stops, travelled) = (write_calls(&schedule.stops()), grouped(schedule.travelled()));
        vec![policy.name().into(), stops, travelled.clone(), schedule.mean_wait().unwrap_or_default(), travelled]
    };
    let path = |(policy, schedule): &(Policy, Schedule)| {
        let stops = [(start, 0)].into_iter().chain(schedule.served.iter().copied());
        Series {
            name: policy.name().into(),
            points: stops.map(|(floor, wait)| (wait.into(), floor.number().into())).collect(),
        }
    };
    let longest = schedules.iter().map(|(_, schedule)| schedule.travelled()).max().unwrap_or(0);
    let (rows, series): (Vec<Vec<String>>, Vec<Series>) = schedules.iter().map(|item| (row(item), path(item))).unzip();
    let headings = ["Schedule", "Order of stops", "Floors travelled", "Mean wait", "Longest wait"];
    let ends = ["Start".into(), counted(longest, "floor") + " travelled"];
    html! {
        <>
            <Table caption="Schedules" headings={headings.map(AttrValue::from).to_vec()} {rows} />
            <p class="note">{ "A wait is the number of floors travelled before a call is served." }</p>
            <LineChart caption="The car’s floor along each journey" {series} top=100 {ends} />
        </>
    }
}

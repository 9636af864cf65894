//! Compares three ways of ordering the same calls.

use yew::prelude::*;

use super::calls::{Change, Typed};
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
    ui::components::{Alert, Button, Disclosure, Field, Form, LineChart, Series, Table},
};

const RANDOM_CALLS: usize = 8;

#[derive(Clone, PartialEq, Properties)]
pub struct SchedulesProps {
    pub typed: Typed,
    /// Whether the link asked for the comparison.
    pub is_linked: bool,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Schedules(props: &SchedulesProps) -> Html {
    html! {
        <Disclosure title="Compare schedules" starts_open={props.is_linked}><Comparison ..props.clone() /></Disclosure>
    }
}

#[component]
fn Comparison(
    SchedulesProps { typed: Typed { start, calls, omission }, is_linked, on_change }: &SchedulesProps,
) -> Html {
    let results = use_node_ref();
    use_effect_with(is_linked.then(|| results.clone()), |results| results.iter().for_each(focus::on));

    let outcome = match (start.parse::<Floor>(), read_calls(calls)) {
        (Err(_), _) => {
            html! { <Alert text={format!("The start, {}, is not a floor from 1 to 100.", quoted(start))} /> }
        }
        (_, Err(error)) => html! { <Alert text={error.to_string()} /> },
        (Ok(start), Ok(calls)) => html! { <Results {start} {calls} /> },
    };
    let (on_start, on_calls) = (on_change.reform(Change::Start), on_change.reform(Change::Calls));
    let randomise =
        on_change.reform(|()| Change::Random(write_calls(&random_calls(RANDOM_CALLS, &mut device::dice()))));
    html! {
        <>
            // The results follow the fields, so Enter has nothing left to do.
            <Form class="row" on_submit={Callback::noop()}>
                <Field id="start" label="Start floor" range={1..=100} value={start.clone()} on_input={on_start} />
                <Field id="calls" label="Calls" value={calls.to_string()} on_input={on_calls} />
                <Button label="Random calls" on_press={randomise} />
            </Form>
            <div ref={results} class="stack schedules" tabindex="-1"><Alert text={*omission} />{ outcome }</div>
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

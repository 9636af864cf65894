//! Compares three ways of ordering the same calls.

use yew::prelude::*;

use crate::{
    browser::device,
    games::{
        elevator::{
            Floor,
            schedule::{Policy, Schedule, random_calls, read_calls, write_calls},
        },
        number::{counted, grouped},
        text::quoted,
    },
    ui::{
        components::{Field, Sender, Series, alert, button, disclosure, form, line_chart, note, table},
        route::{Link, LinkKeeper},
    },
};

/// The id of the table and plot.
pub const RESULTS: &str = "schedules";

#[derive(Default)]
pub struct Schedules {
    /// Whether the link asked for a comparison.
    pub is_linked: bool,
    start: String,
    calls: String,
    /// Drawn once for each change, so that the moving car does not redraw it.
    results: Html,
    link: LinkKeeper,
}

#[derive(Clone)]
pub enum Message {
    Start(String),
    Calls(String),
    Random,
    Submit,
}

impl Schedules {
    pub fn from_link(link: &Link) -> Self {
        let (start, calls) = (link.get("start"), link.get("calls"));
        let mut schedules = Self {
            is_linked: start.or(calls).is_some(),
            start: start.unwrap_or(if calls.is_some() { "1" } else { "50" }).into(),
            calls: calls.unwrap_or("82, 17, 43, 95, 24, 60, 8").into(),
            ..Self::default()
        };
        schedules.compare();
        schedules
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Start(text) => self.start = text,
            Message::Calls(text) => self.calls = text,
            Message::Random => self.calls = write_calls(&random_calls(8, &mut device::dice())),
            Message::Submit => {}
        }
        self.link.keep("elevator", &[("start", &self.start), ("calls", &self.calls)]);
        self.compare();
    }

    fn compare(&mut self) {
        self.results = match (self.start.parse(), read_calls(&self.calls)) {
            (Err(_), _) => alert(&format!("The start, {}, is not a floor from 1 to 100.", quoted(&self.start))),
            (_, Err(error)) => alert(&error.to_string()),
            (Ok(start), Ok(calls)) => {
                results(start, &Policy::ALL.map(|policy| (policy, policy.schedule(start, &calls))))
            }
        };
    }

    pub fn view(&self, send: &Sender<Message>) -> Html {
        let fields = html! {
            <>
                { Field::new("start", "Start floor", &self.start, send.with(Message::Start)).number(1, 100).html() }
                { Field::new("calls", "Calls", &self.calls, send.with(Message::Calls)).html() }
                { button("Random calls", send.on(Message::Random)).html() }
            </>
        };
        disclosure(
            "Compare schedules",
            self.is_linked,
            html! {
                <>
                    { form("row", send.on(Message::Submit), fields) }
                    <div id={RESULTS} class="stack" tabindex="-1">{ self.results.clone() }</div>
                </>
            },
        )
    }
}

fn results(start: Floor, schedules: &[(Policy, Schedule)]) -> Html {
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
    let (rows, paths): (Vec<Vec<String>>, Vec<Series>) = schedules.iter().map(|item| (row(item), path(item))).unzip();
    html! {
        <>
            { table(
                "Schedules",
                &["Schedule", "Order of stops", "Floors travelled", "Mean wait", "Longest wait"],
                &rows,
            ) }
            { note("A wait is the number of floors travelled before a call is served.") }
            { line_chart(
                "The car’s floor along each journey",
                &paths,
                100,
                ["Start".into(), counted(longest, "floor") + " travelled"],
            ) }
        </>
    }
}

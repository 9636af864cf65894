//! "How it works": steps through any program's trace.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::{Sender, button, copied, flowchart::flowchart, input_of, note, row, table};
use crate::{
    browser::{device, focus},
    games::{
        number::grouped,
        trace::{Chart, MAX_STEPS, Picture, Trace},
    },
};

const MILLISECONDS_PER_STEP: u32 = 900;
/// The table shows the page of this many steps that has the current one.
const TABLE_ROWS: usize = 25;
const PANEL: &str = "how-it-works";
const NEXT: &str = "next-step";

/// The button, and the panel when it is open, which is when there is a trace.
/// `example` says why the worked example stands in, for when it does.
pub fn how_it_works(trace: Option<Trace>, example: &'static str, on_toggle: Callback<()>) -> Html {
    html! {
        <section id={PANEL} class="how">
            <h2>{ button("How it works", on_toggle).expanded(trace.is_some()).html() }</h2>
            if let Some(trace) = trace { <Stepper {trace} {example} /> }
        </section>
    }
}

#[derive(PartialEq, Eq, Properties)]
struct Properties {
    trace: Trace,
    example: &'static str,
}

#[derive(Default)]
struct Stepper {
    index: usize,
    player: Option<Interval>,
    copy_outcome: &'static str,
}

#[derive(Clone)]
enum Message {
    Go(usize),
    Next,
    Previous,
    TogglePlay,
    Tick,
    Copy,
    Copied(bool),
}

impl Component for Stepper {
    type Message = Message;
    type Properties = Properties;

    fn create(_: &Context<Self>) -> Self {
        focus::scroll_to(PANEL);
        focus::on(NEXT);
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Properties) -> bool {
        // A trace that has merely grown keeps its place.
        if context.props().trace.steps.get(self.index) != old.trace.steps.get(self.index) {
            self.index = 0;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (send, trace) = (Sender::new(context), &context.props().trace);
        let last = trace.steps.len().saturating_sub(1);
        self.copy_outcome = "";
        match message {
            Message::Go(index) => (self.index, self.player) = (index, None),
            Message::Next => (self.index, self.player) = (self.index + 1, None),
            Message::Previous => (self.index, self.player) = (self.index.saturating_sub(1), None),
            Message::TogglePlay if self.player.is_some() => self.player = None,
            Message::TogglePlay => {
                let tick = send.on(Message::Tick);
                self.index = if self.index == last { 0 } else { self.index + 1 };
                self.player = Some(Interval::new(MILLISECONDS_PER_STEP, move || tick.emit(())));
            }
            Message::Tick => self.index += 1,
            Message::Copy => device::copy(&trace.to_tabs(), send.with(Message::Copied)),
            Message::Copied(succeeded) => self.copy_outcome = copied(succeeded),
        }
        if self.index >= last {
            (self.index, self.player) = (last, None);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (send, Properties { trace, example }) = (Sender::new(context), context.props());
        let Some(step) = trace.steps.get(self.index) else { return Html::default() };
        let chart = trace.outline.chart();
        let first = self.index / TABLE_ROWS * TABLE_ROWS;
        let rows: Vec<Vec<String>> =
            (first..trace.steps.len()).take(TABLE_ROWS).map(|i| trace.row(&chart, i)).collect();
        let caption = format!("Trace, steps {} to {}", first + 1, first + rows.len());
        html! {
            <div class="stepper stack">
                if trace.is_example { { note(&format!("This is the worked example, {example}.")) } }
                if trace.is_cut {
                    { note(&format!("The trace stops at {} steps. The run goes on.", grouped(MAX_STEPS))) }
                }
                { self.controls(trace, &step.sentence, &send) }
                <div class="columns">
                    <div class="stack">
                        <div class="row pictures">{ for step.pictures.iter().map(picture) }</div>
                        { pseudocode(&chart, step.node) }
                        { self.variables(trace) }
                    </div>
                    { flowchart(&chart, step.node) }
                </div>
                { table(&caption, &trace.headings(), &rows) }
                { row(vec![
                    button("Copy whole trace", send.on(Message::Copy)).html(),
                    html! { <p aria-live="polite">{ self.copy_outcome }</p> },
                ]) }
            </div>
        }
    }
}

impl Stepper {
    fn controls(&self, trace: &Trace, sentence: &str, send: &Sender<Message>) -> Html {
        let (number, count) = (self.index + 1, trace.steps.len());
        let slid = |event: InputEvent| Message::Go((input_of(&event).value_as_number() as usize).saturating_sub(1));
        html! {
            <div class="controls">
                { button("Previous step", send.on(Message::Previous)).disabled(number == 1).html() }
                { button("Next step", send.on(Message::Next)).primary().id(NEXT).disabled(number == count).html() }
                { button(if self.player.is_some() { "Pause" } else { "Play" }, send.on(Message::TogglePlay)).html() }
                <input
                    type="range"
                    aria-label="Step"
                    min="1"
                    max={count.to_string()}
                    value={number.to_string()}
                    oninput={send.with(slid)}
                />
                <p aria-live="polite" aria-atomic="true">
                    <b>{ format!("Step {number} of {count}. ") }</b>
                    <span>{ sentence }</span>
                </p>
            </div>
        }
    }

    fn variables(&self, trace: &Trace) -> Html {
        let (now, before) = (&trace.steps[self.index], &trace.steps[self.index.saturating_sub(1)]);
        let rows =
            trace.outline.variables.iter().zip(now.values.iter().zip(&before.values)).map(|(&name, (now, before))| {
                html! {
                    <tr class={(now != before).then_some("changed")}>
                        <td>{ name }</td>
                        <td>{ now }</td>
                        <td>{ if now == before { "" } else { "changed" } }</td>
                    </tr>
                }
            });
        html! {
            <table class="variables">
                <caption>{ "Variables" }</caption>
                <thead>
                    <tr>{ for ["Name", "Value", "This step"].map(|text| html! { <th scope="col">{ text }</th> }) }</tr>
                </thead>
                <tbody translate="no">{ for rows }</tbody>
            </table>
        }
    }
}

fn pseudocode(chart: &Chart, current: &str) -> Html {
    let lines = chart.lines.iter().map(|line| {
        let current = (line.node == Some(current)).then_some("step");
        html! { <li style={format!("--depth:{}", line.depth)} aria-current={current}>{ &line.text }</li> }
    });
    html! { <ol class="pseudocode" aria-label="Pseudocode">{ for lines }</ol> }
}

fn picture(picture: &Picture) -> Html {
    let cells = picture.cells.iter().enumerate().map(|(index, cell)| {
        html! { <span class={picture.marked.contains(&index).then_some("marked")}>{ cell }</span> }
    });
    html! {
        <div class="picture" aria-hidden="true" translate="no">
            { note(picture.caption) }
            <div style={format!("--columns:{}", picture.columns)}>{ for cells }</div>
        </div>
    }
}

//! "How it works": steps through any program's trace.

mod flowchart;
mod player;
mod step;

use yew::prelude::*;

use self::{
    flowchart::Flowchart,
    player::{Action, Player},
    step::StepView,
};
use super::{Button, Table, copy_outcome, input_of};
use crate::{
    browser::{device, focus},
    games::{
        number::grouped,
        trace::{MAX_STEPS, Trace},
    },
    ui::hooks::use_interval,
};

const MILLISECONDS_PER_STEP: u32 = 900;
/// The table shows the page of this many steps that has the current one.
const TABLE_ROWS: usize = 25;

#[derive(Clone, PartialEq, Properties)]
pub struct HowItWorksProps {
    /// Makes the trace. It is called only while the panel is open, and again only when it is a new callback.
    pub trace: Callback<(), Trace>,
    /// Why the worked example stands in, for when it does.
    pub example: &'static str,
}

#[component]
pub fn HowItWorks(props: &HowItWorksProps) -> Html {
    let is_open = use_state(|| false);
    let toggle = use_callback(is_open.clone(), |(), is_open| is_open.set(!**is_open));
    let panel = use_node_ref();
    use_effect_with((*is_open, panel.clone()), |(is_open, panel)| {
        if *is_open {
            focus::scroll_to(panel);
        }
    });
    html! {
        <section ref={panel} class="how">
            <h2><Button label="How it works" expanded={*is_open} on_press={toggle} /></h2>
            if *is_open {
                <Stepper ..props.clone() />
            }
        </section>
    }
}

#[component]
fn Stepper(HowItWorksProps { trace, example }: &HowItWorksProps) -> Html {
    let latest = use_memo(trace.clone(), |trace| trace.emit(()));
    let player = use_reducer(|| Player::new(latest.clone()));
    let dispatch = player.dispatcher().to_callback();
    use_effect_with((latest, dispatch.clone()), |(latest, dispatch)| dispatch.emit(Action::Follow(latest.clone())));
    use_interval(player.is_playing.then_some(MILLISECONDS_PER_STEP), (), dispatch.reform(|()| Action::Tick));

    let (trace, index) = (&player.trace, player.index);
    let chart = use_memo(trace.outline, |outline| outline.chart());
    let Some(step) = trace.steps.get(index) else { return Html::default() };
    let (number, count) = (index + 1, trace.steps.len());
    let slide = |event: InputEvent| Action::Go((input_of(&event).value_as_number() as usize).saturating_sub(1));
    let copy = {
        let (trace, on_copied) = (trace.clone(), dispatch.reform(Action::Copied));
        move |()| device::copy(&trace.to_tabs(), on_copied.clone())
    };

    let first = index / TABLE_ROWS * TABLE_ROWS;
    let rows: Vec<Vec<String>> = (first..count).take(TABLE_ROWS).map(|index| trace.row(&chart, index)).collect();
    let caption = format!("Trace, steps {} to {}", first + 1, first + rows.len());
    let headings: Vec<AttrValue> = trace.headings().into_iter().map(AttrValue::from).collect();
    html! {
        <div class="stepper stack">
            if trace.is_example {
                <p class="note">{ format!("This is the worked example, {example}.") }</p>
            }
            if trace.is_cut {
                <p class="note">{ format!("The trace stops at {} steps. The run goes on.", grouped(MAX_STEPS)) }</p>
            }
            <div class="controls">
                <Button
                    label="Previous step"
                    is_disabled={number == 1}
                    on_press={dispatch.reform(|()| Action::Previous)}
                />
                <Button
                    label="Next step"
                    class="primary"
                    takes_focus=true
                    is_disabled={number == count}
                    on_press={dispatch.reform(|()| Action::Next)}
                />
                <Button
                    label={if player.is_playing { "Pause" } else { "Play" }}
                    on_press={dispatch.reform(|()| Action::TogglePlay)}
                />
                <input
                    type="range"
                    aria-label="Step"
                    min="1"
                    max={count.to_string()}
                    value={number.to_string()}
                    oninput={dispatch.reform(slide)}
                />
                <p aria-live="polite" aria-atomic="true">
                    <b>{ format!("Step {number} of {count}. ") }</b>
                    <span>{ &step.sentence }</span>
                </p>
            </div>
            <div class="columns">
                <StepView {trace} chart={&chart} {index} />
                <Flowchart chart={&chart} current={step.node} />
            </div>
            <Table {caption} {headings} {rows} />
            <div class="row">
                <Button label="Copy whole trace" on_press={copy} />
                <p aria-live="polite">{ player.copied.map(copy_outcome).unwrap_or_default() }</p>
            </div>
        </div>
    }
}

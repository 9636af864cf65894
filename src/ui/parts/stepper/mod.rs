//! The inside of "How it works": steps through any program's trace.

mod flowchart;
mod player;
mod step;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    flowchart::Flowchart,
    player::{Action, Player},
    step::StepView,
};
use crate::{
    browser::device,
    games::{
        number::grouped,
        subject::Subject,
        trace::{MAX_STEPS, Trace},
    },
    ui::{
        components::{Button, PartProps, Table, copy_outcome, input_of},
        hooks::use_interval,
    },
};

const MILLISECONDS_PER_STEP: u32 = 900;
/// The table shows the page of this many steps that has the current one.
const TABLE_ROWS: usize = 25;

/// Its input is a [`Subject`].
#[component]
pub fn Stepper(PartProps { input }: &PartProps) -> Html {
    let traced =
        use_memo(input.clone(), |input| Subject(input.to_string()).trace().map(|(trace, why)| (Rc::new(trace), why)));
    html! {
        if let Some((latest, example)) = &*traced {
            <Steps {latest} example={*example} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    latest: Rc<Trace>,
    /// Why the worked example stands in, for when it does.
    example: &'static str,
}

#[component]
fn Steps(StepsProps { latest, example }: &StepsProps) -> Html {
    let player = use_reducer(|| Player::new(latest.clone()));
    let dispatch = player.dispatcher().to_callback();
    use_effect_with((latest.clone(), dispatch.clone()), |(latest, dispatch)| {
        dispatch.emit(Action::Follow(latest.clone()))
    });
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
                <p class="note">{ format!("This is the worked example, as {example}.") }</p>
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

//! The runs, coloured alike in the input and the output.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    browser::focus,
    games::{
        number::counted,
        rle::{Notation, Run, encoded_runs},
        text::{clipped, visible},
    },
    ui::components::{arrow_key, note},
};

const MOST_RUNS: usize = 60;
const MOST_REPEATS: usize = 24;

pub fn view(
    encoded: &str,
    notation: Notation,
    is_decoding: bool,
    pointed: Option<usize>,
    on_point: Callback<Option<usize>>,
) -> Html {
    let mut runs = encoded_runs(encoded, notation, MOST_RUNS + 1);
    let is_cut = runs.len() > MOST_RUNS;
    runs.truncate(MOST_RUNS);

    let strip = |side: &'static str, is_encoded: bool| {
        let chips = runs.iter().enumerate().map(|(index, &(run, written))| {
            let repeated = || std::iter::repeat_n(run.character, run.count.min(MOST_REPEATS + 1)).collect::<String>();
            let text: String = clipped(&if is_encoded { written.into() } else { repeated() }, MOST_REPEATS);
            html! {
                <span
                    id={format!("{side}-run-{index}")}
                    class={format!("run-{}{}", index % 6, if pointed == Some(index) { " pointed" } else { "" })}
                    role="img"
                    aria-label={describe(run)}
                    tabindex={if index == 0 { "0" } else { "-1" }}
                >
                    { text.chars().map(visible).collect::<String>() }
                </span>
            }
        });
        html! {
            <div
                class="runs"
                role="group"
                aria-label={format!("Runs {side}")}
                translate="no"
                onmouseover={on_point.reform(|event: MouseEvent| index_of(&event))}
                onmouseout={on_point.reform(|_| None)}
                onfocusin={on_point.reform(|event: FocusEvent| index_of(&event))}
                onfocusout={on_point.reform(|_| None)}
                onkeydown={move |event| step(&event, side)}
            >
                { for chips }
            </div>
        }
    };
    html! {
        <>
            { strip("before", is_decoding) }
            <div class="becomes" aria-hidden="true">{ "↓" }</div>
            { strip("after", !is_decoding) }
            if is_cut { { note(&format!("Only the first {MOST_RUNS} runs are drawn.")) } }
        </>
    }
}

fn describe(run: Run) -> String {
    format!("{}, {}", visible(run.character), counted(run.count, "time"))
}

/// Which run an event happened on.
fn index_of(event: &Event) -> Option<usize> {
    event.target_dyn_into::<Element>()?.id().rsplit('-').next()?.parse().ok()
}

fn step(event: &KeyboardEvent, side: &str) {
    if let (Some((0, by)), Some(index)) = (arrow_key(event), index_of(event)) {
        event.prevent_default();
        focus::on(&format!("{side}-run-{}", index.saturating_add_signed(by)));
    }
}

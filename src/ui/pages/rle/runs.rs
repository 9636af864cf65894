//! The runs, coloured alike in the input and the output.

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
                    onmouseenter={on_point.reform(move |_| Some(index))}
                    onmouseleave={on_point.reform(|_| None)}
                    onfocus={on_point.reform(move |_| Some(index))}
                    onblur={on_point.reform(|_| None)}
                    onkeydown={move |event| step(&event, side, index)}
                >
                    { text.chars().map(visible).collect::<String>() }
                </span>
            }
        });
        html! { <div class="runs" role="group" aria-label={format!("Runs {side}")} translate="no">{ for chips }</div> }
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

fn step(event: &KeyboardEvent, side: &str, index: usize) {
    if let Some((0, by)) = arrow_key(event) {
        event.prevent_default();
        focus::on(&format!("{side}-run-{}", index.saturating_add_signed(by)));
    }
}

//! The runs, coloured alike in the input and the output.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    app::rle::session::{Direction, Session},
    rules::rle::{Run, Style},
    text::{clipped, number::counted, visible},
    ui::kit::arrow_key,
};

const MOST_RUNS: usize = 60;
const MOST_REPEATS: usize = 24;

#[derive(PartialEq, Eq, Properties)]
pub struct RunsProps {
    pub session: Rc<Session>,
}

#[component]
pub fn Runs(RunsProps { session }: &RunsProps) -> Html {
    // The run under the pointer or the focus, which is marked on both sides.
    let pointed = use_state_eq(|| None::<usize>);
    let on_point = pointed.setter().to_callback();
    use_effect_with((session.clone(), on_point.clone()), |(_, on_point)| on_point.emit(None));

    let (_, encoded) = session.plain_and_encoded().unwrap_or_default();
    let is_decoding = session.direction() == Direction::Decode;
    let mut runs: Vec<(Run, &str)> = session.scheme().runs(encoded).take(MOST_RUNS + 1).collect();
    let is_cut = runs.len() > MOST_RUNS;
    runs.truncate(MOST_RUNS);

    let strip = |side: &'static str, is_encoded: bool| {
        let chips = runs.iter().enumerate().map(|(index, &(run, written))| {
            let repeated = || std::iter::repeat_n(run.character, run.count.min(MOST_REPEATS + 1)).collect::<String>();
            let text: String = clipped(&if is_encoded { written.into() } else { repeated() }, MOST_REPEATS);
            // In the other styles, a space only parts a count from its character.
            let is_spaced = is_encoded && session.scheme().style != Style::Plain;
            html! {
                <span
                    data-run={index.to_string()}
                    class={format!("run-{}{}", index % 6, if *pointed == Some(index) { " pointed" } else { "" })}
                    role="img"
                    aria-label={describe(run)}
                    tabindex={if index == 0 { "0" } else { "-1" }}
                >
                    { if is_spaced { text } else { text.chars().map(visible).collect() } }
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
                onkeydown={step}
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
            if is_cut {
                <p class="note">{ format!("Only the first {MOST_RUNS} runs are drawn.") }</p>
            }
        </>
    }
}

fn describe(run: Run) -> String {
    format!("{}, {}", visible(run.character), counted(run.count, "time"))
}

/// Which run an event happened on.
fn index_of(event: &Event) -> Option<usize> {
    event.target_dyn_into::<Element>()?.get_attribute("data-run")?.parse().ok()
}

/// Moves the focus to the run on the left or the right.
fn step(event: KeyboardEvent) {
    let (Some((0, by)), Some(run)) = (arrow_key(&event), event.target_dyn_into::<Element>()) else { return };
    event.prevent_default();
    if let Some(next) = if by < 0 { run.previous_element_sibling() } else { run.next_element_sibling() } {
        next.unchecked_into::<HtmlElement>().focus().ok();
    }
}

//! The buttons and keys that move through a trace, and the sentence on each step.

use std::rc::Rc;

use lessons::{Player, PlayerAction};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    browser::focus,
    ui::kit::{Button, input_of},
};

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub player: Rc<Player>,
    pub takes_focus: bool,
    pub on_action: Callback<PlayerAction>,
}

#[component]
pub fn Controls(&ControlsProps { ref player, takes_focus, ref on_action }: &ControlsProps) -> Html {
    let number = player.index() + 1;
    let count = player.trace().steps.len();
    let next = use_node_ref();
    let slide = |event: InputEvent| PlayerAction::Go((input_of(&event).value_as_number() as usize).saturating_sub(1));
    // "Yes" and "No" go once they are answered, and the focus must not go with them.
    let holder = focus::holder();
    let to_focus = next.clone();
    use_effect(move || {
        if holder.is_some_and(|holder| !holder.is_connected()) && focus::holder().is_none() {
            focus::on(&to_focus);
        }
    });
    let (right, made) = player.score();
    html! {
        <div class="controls" onkeydown={keys(on_action)}>
            <Button
                label="Previous step"
                is_disabled={number == 1}
                on_press={on_action.reform(|()| PlayerAction::Previous)}
            />
            <Button
                label="Next step"
                class="primary"
                node_ref={&next}
                {takes_focus}
                is_disabled={number == count}
                on_press={on_action.reform(|()| PlayerAction::Next)}
            />
            <Button
                label={if player.is_playing() { "Pause" } else { "Play" }}
                on_press={on_action.reform(|()| PlayerAction::TogglePlay)}
            />
            <input
                type="range"
                aria-label="Step"
                min="1"
                max={count.to_string()}
                value={number.to_string()}
                oninput={on_action.reform(slide)}
            />
            if player.is_predicting() {
                <span class="score">{ format!("{right} of {made} right") }</span>
            }
            <div class="sentence">
                <p aria-live="polite" aria-atomic="true">
                    <b>{ format!("Step {number} of {count}. ") }</b>
                    <span>{ sentence(player) }</span>
                </p>
                if player.question().is_some() {
                    <Button label="Yes" on_press={on_action.reform(|()| PlayerAction::Predict(true))} />
                    <Button label="No" on_press={on_action.reform(|()| PlayerAction::Predict(false))} />
                }
            </div>
        </div>
    }
}

fn sentence(player: &Player) -> String {
    let sentence = player.step().map_or("", |step| &step.sentence);
    let way = if player.decision() == Some(true) { "yes" } else { "no" };
    match (player.question(), player.was_right()) {
        (Some(question), _) => format!("Predict: {question}"),
        (None, Some(true)) => format!("✓ Right, the answer is {way}. {sentence}"),
        (None, Some(false)) => format!("✗ The answer is {way}. {sentence}"),
        (None, None) => sentence.into(),
    }
}

/// The keys of a keyboard or a clicker. A list or a slider keeps its own, and a button keeps Space.
pub fn keys(on_action: &Callback<PlayerAction>) -> Callback<KeyboardEvent> {
    let on_action = on_action.clone();
    Callback::from(move |event: KeyboardEvent| {
        let is_in =
            |selector| event.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector) == Ok(true));
        let action = match event.key().as_str() {
            _ if event.default_prevented() || event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "PageDown" => PlayerAction::Next,
            "PageUp" => PlayerAction::Previous,
            _ if is_in("select, [type=range]") => return,
            " " if is_in("button, input") => return,
            "ArrowRight" | "ArrowDown" | " " => PlayerAction::Next,
            "ArrowLeft" | "ArrowUp" => PlayerAction::Previous,
            "Home" => PlayerAction::Go(0),
            "End" => PlayerAction::Go(usize::MAX),
            "y" | "Y" => PlayerAction::Predict(true),
            "n" | "N" => PlayerAction::Predict(false),
            _ => return,
        };
        event.prevent_default();
        on_action.emit(action);
    })
}

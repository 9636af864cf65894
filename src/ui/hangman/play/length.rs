//! Choosing how long the word is to be.

use games::{
    hangman::{self, computer, read_length},
    words::{MAX_LETTERS, MIN_LETTERS},
};
use pages::{
    guessing::Input,
    hangman::table::{Action, USUAL_LENGTH},
};
use yew::prelude::*;

use super::TurnProps;
use crate::{
    browser::focus,
    ui::kit::{Button, Field, Form, Icon},
};

/// One number, which is typed or stepped.
#[component]
pub fn LengthChoice(TurnProps { referee, guessing, on_action, turn_ref }: &TurnProps) -> Html {
    let computers_words = referee.is_computer_setting().then(|| referee.computers_words().clone());
    let lengths = use_memo(computers_words, |words| match words.as_ref().and_then(|words| words.ready()) {
        Some(words) => computer::lengths(words),
        None => (MIN_LETTERS..=MAX_LETTERS).collect(),
    });
    let range = *lengths.first().unwrap_or(&MIN_LETTERS)..=*lengths.last().unwrap_or(&MAX_LETTERS);
    let now = read_length(&guessing.typed).unwrap_or(USUAL_LENGTH);
    let step = |label: &'static str, name: &'static str, length: Option<&usize>| {
        let text = length.unwrap_or(&now).to_string();
        let on_press = on_action.reform(move |()| Action::Input(Input::Type(text.clone())));
        html! { <Button {label} {name} class="choice" is_disabled={length.is_none()} {on_press} /> }
    };
    // Typing replaces the number, however the field was reached.
    let onfocusin = {
        let field = turn_ref.clone();
        move |_| focus::retype(&field)
    };
    let on_submit = {
        let field = turn_ref.clone();
        on_action.reform(move |()| {
            focus::retype(&field);
            Action::AskTypedLength
        })
    };
    html! {
        <Form class="stack length" {on_submit}>
            <div class="row">
                { step("−", "Shorter", lengths.iter().rfind(|&&length| length < now)) }
                <div {onfocusin}>
                    <Field
                        id="turn"
                        label="Word length"
                        {range}
                        value={guessing.typed.clone()}
                        is_invalid={guessing.refusal.is_some()}
                        on_input={on_action.reform(|text| Action::Input(Input::Type(text)))}
                        node_ref={turn_ref}
                    />
                </div>
                { step("+", "Longer", lengths.iter().find(|&&length| length > now)) }
            </div>
            <div class="row"><Button label="Use this length" class="primary" /></div>
        </Form>
    }
}

pub fn waiting_for_words(on_play: &Callback<hangman::Action>, turn_ref: NodeRef) -> Html {
    html! {
        <div class="row">
            <p class="note">{ "The computer is waiting for its words." }</p>
            <Button
                label="Back"
                quiet={Icon::BACK}
                node_ref={turn_ref}
                on_press={on_play.reform(|()| hangman::Action::ChangeLength)}
            />
        </div>
    }
}

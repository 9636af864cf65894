//! Choosing how long the word is to be.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::state::{Action, TurnProps};
use crate::{
    browser::focus,
    games::{
        hangman::{self, computer},
        number::counted,
        words::{MAX_LETTERS, MIN_LETTERS},
    },
    ui::components::{Button, Field, Form},
};

/// The lengths that have a button when a person sets the word.
const USUAL_LENGTHS: RangeInclusive<usize> = 3..=12;

#[component]
pub fn LengthChoice(TurnProps { session, typed, is_refused, on_action, turn_ref }: &TurnProps) -> Html {
    let computers_lengths = use_memo(session.computers_words().clone(), |words| {
        words.ready().map(|words| computer::lengths(words)).unwrap_or_default()
    });
    let (lengths, range) = match (session.is_computer_setting(), computers_lengths.first(), computers_lengths.last()) {
        (true, Some(&least), Some(&most)) => (computers_lengths.to_vec(), least..=most),
        (true, ..) => (Vec::new(), MIN_LETTERS..=MAX_LETTERS),
        (false, ..) => (USUAL_LENGTHS.collect(), MIN_LETTERS..=MAX_LETTERS),
    };
    let choice = |length: usize| {
        let on_press = on_action.reform(move |()| Action::Play(hangman::Action::AskLength(length)));
        html! { <Button label={length.to_string()} name={counted(length, "letter")} {on_press} /> }
    };
    let on_submit = {
        let field = turn_ref.clone();
        on_action.reform(move |()| {
            focus::retype(&field);
            Action::AskTypedLength
        })
    };
    html! {
        <>
            <div class="lengths">{ for lengths.into_iter().map(choice) }</div>
            <Form class="row" {on_submit}>
                <Field
                    id="turn"
                    label="Word length"
                    {range}
                    value={typed}
                    is_invalid={*is_refused}
                    on_input={on_action.reform(Action::Type)}
                    node_ref={turn_ref}
                />
                <Button label="Ask for it" class="primary" />
            </Form>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct WaitingForWordsProps {
    pub on_play: Callback<hangman::Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn WaitingForWords(WaitingForWordsProps { on_play, turn_ref }: &WaitingForWordsProps) -> Html {
    html! {
        <div class="row">
            <p class="note">{ "The computer is waiting for its words." }</p>
            <Button label="Back" node_ref={turn_ref} on_press={on_play.reform(|()| hangman::Action::ChangeLength)} />
        </div>
    }
}

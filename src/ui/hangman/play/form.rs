//! What hangman opens on: its board, and the form that sets up a match.

use games::{
    hangman::{Drawing, MAX_PLAYERS, MIN_PLAYERS, Setup, SetupError},
    words::Alphabet,
};
use pages::hangman::setup::{COMPUTER, Change, Draft, seat_at_fault};
use site::Route;
use yew::prelude::*;

use super::options::options;
use crate::{
    browser::{address, focus},
    ui::{
        hangman::board::picture,
        hooks::{use_focus_rescue, use_page},
        kit::{Button, Disclosure, Field, Form, Icon, alert},
    },
};

const REASON_ID: &str = "setup-refusal";

#[derive(PartialEq, Properties)]
pub struct SetupFormProps {
    pub on_start: Callback<(Setup, Alphabet)>,
}

#[component]
pub fn SetupForm(SetupFormProps { on_start }: &SetupFormProps) -> Html {
    let (draft, change) = use_page(|world| Draft::open(world));
    let count = draft.names.len();

    let fields = use_memo((), |()| <[NodeRef; MAX_PLAYERS]>::default());
    let has_been_drawn = use_mut_ref(|| false);
    use_effect_with((count, fields.clone()), move |(count, fields)| {
        focus::invite_typing(&fields[if has_been_drawn.replace(true) { count - 1 } else { 0 }]);
    });
    use_focus_rescue();

    let submit = |make: fn(&Draft) -> Result<Setup, SetupError>| {
        let draft = draft.clone();
        let fields = fields.clone();
        let on_start = on_start.clone();
        let change = change.clone();
        move |()| match make(&draft) {
            Ok(setup) => {
                change.emit(Change::Use);
                on_start.emit((setup, draft.alphabet));
            }
            Err(error) => {
                if let Some(seat) = seat_at_fault(&error) {
                    focus::on(&fields[seat]);
                }
                change.emit(Change::Refuse(error));
            }
        }
    };
    html! {
        <>
            <div class="card setup">
                { opening_board(draft.drawing) }
                <Form class="stack" on_submit={submit(Draft::setup)}>
                    <h2>{ "Or take turns" }</h2>
                    { names(&draft, &fields, &change) }
                    <div class="row">
                        <Button label="Start match" />
                        if count < MAX_PLAYERS {
                            <Button
                                label="Add player"
                                quiet={Icon::ADD}
                                on_press={change.reform(|()| Change::AddPlayer)}
                            />
                        }
                        if count > MIN_PLAYERS {
                            <Button
                                label="Remove last"
                                quiet={Icon::REMOVE}
                                on_press={change.reform(|()| Change::RemovePlayer)}
                            />
                        }
                    </div>
                    <div class="row">
                        <Button label="Play the computer" quiet={Icon::COMPUTER} on_press={submit(Draft::solo)} />
                        <Button
                            label="Send a word"
                            quiet={Icon::SEND}
                            on_press={|()| address::go("/hangman?send=word")}
                        />
                    </div>
                </Form>
            </div>
            <Disclosure title="Options">
                <Form class="stack" on_submit={submit(Draft::setup)}>
                    { options(&draft, &change) }
                </Form>
            </Disclosure>
        </>
    }
}

/// A game half played, which shows a newcomer what hangman is.
fn opening_board(drawing: Drawing) -> Html {
    let slot =
        |letter: char| html! { <span class={if letter == '*' { "slot hidden" } else { "slot" }}>{ letter }</span> };
    let play_alone = |()| address::go(&Route::HangmanAlone.fragment());
    html! {
        <div class="stack play">
            { picture(drawing, 9, 13) }
            <div class="word" style="--letters:7" aria-hidden="true" translate="no">
                <span class="part">{ for "H*NGM*N".chars().map(slot) }</span>
            </div>
            <div class="row"><Button label="Play alone" icon={Icon::PLAY} class="primary" on_press={play_alone} /></div>
        </div>
    }
}

/// A field for each player, and what is wrong with the set-up.
fn names(draft: &Draft, fields: &[NodeRef; MAX_PLAYERS], change: &Callback<Change>) -> Html {
    let field = |(seat, name): (usize, &String)| {
        html! {
            <Field
                id={format!("player-{seat}")}
                label={format!("Player {}", seat + 1)}
                placeholder={if draft.computer_seat == Some(seat) { COMPUTER.into() } else { format!("P{}", seat + 1) }}
                value={name.clone()}
                is_invalid={draft.error.as_ref().and_then(seat_at_fault) == Some(seat)}
                reason_id={REASON_ID}
                on_input={change.reform(move |name| Change::Name(seat, name))}
                node_ref={&fields[seat]}
            />
        }
    };
    html! {
        <>
            <div class="names">{ for draft.names.iter().enumerate().map(field) }</div>
            if let Some(error) = &draft.error {
                <div id={REASON_ID}>{ alert(error.to_string()) }</div>
            }
        </>
    }
}

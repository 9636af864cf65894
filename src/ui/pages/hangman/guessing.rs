//! The hand-over, and the guessing that follows it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    keys::{Keys, character_of},
    slots::Slots,
    state::Action,
};
use crate::{
    browser::focus,
    games::{
        hangman::{self, Phase, Round, Session, Skill, computer},
        number::counted,
    },
    ui::components::{Button, Field, Form},
};

#[derive(PartialEq, Properties)]
pub struct HandOverProps {
    pub round: Round,
    pub on_play: Callback<hangman::Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn HandOver(HandOverProps { round, on_play, turn_ref }: &HandOverProps) -> Html {
    let start = on_play.reform(|()| hangman::Action::StartGuessing);
    html! {
        <>
            // The focus rests here rather than on the button, so that a second Enter starts nothing.
            <div ref={turn_ref} tabindex="-1"><Slots round={round.clone()} /></div>
            <div class="row"><Button label="Start guessing" class="primary" on_press={start} /></div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct GuessingProps {
    pub session: Rc<Session>,
    pub typed: AttrValue,
    pub is_refused: bool,
    pub on_action: Callback<Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn Guessing(GuessingProps { session, typed, is_refused, on_action, turn_ref }: &GuessingProps) -> Html {
    let on_key = use_callback(on_action.clone(), |key, on_action| on_action.emit(Action::GuessKey(key)));
    let Phase::Guessing(live) = session.game().phase() else { return Html::default() };
    let (round, skill) = (&live.round, session.guessers_skill());
    let sharps_words = session.valid_words().ready().filter(|_| skill == Some(Skill::Sharp));
    let candidates = sharps_words.map(|words| computer::candidates(&round.clue(), words).len());

    let onkeydown = {
        let on_key = on_key.clone();
        move |event: KeyboardEvent| {
            if let Some(key) = character_of(&event).filter(|&key| key != ' ') {
                event.prevent_default();
                on_key.emit(key);
            }
        }
    };
    let guess_word = {
        // A guess that could not be the word keeps the focus, so that it can be put right.
        let (is_guess, letters) = (session.game().read_word_guess(typed).is_ok(), turn_ref.clone());
        on_action.reform(move |()| {
            if is_guess {
                focus::on(&letters);
            }
            Action::GuessTypedWord
        })
    };
    let show_hint = {
        let letters = turn_ref.clone();
        on_action.reform(move |()| {
            focus::on(&letters);
            Action::Play(hangman::Action::ShowHint)
        })
    };
    html! {
        <>
            <Slots round={round.clone()} />
            <p class="definition" aria-live="polite" translate="no">
                { if live.hint_shown { live.hint.as_str() } else { "" } }
            </p>
            <div
                ref={turn_ref}
                id="turn"
                class="keys"
                role="group"
                aria-label="Letters"
                tabindex="0"
                translate="no"
                {onkeydown}
            >
                <Keys round={round.clone()} is_disabled={skill.is_some()} {on_key} />
            </div>
            if let Some(count) = candidates {
                <p class="note">{ format!("Sharp knows {} that can still fit.", counted(count, "word")) }</p>
            }
            if skill.is_none() {
                <Form class="row whole" on_submit={guess_word}>
                    <Field
                        id="whole-word"
                        label="Guess the whole word"
                        placeholder="The whole word?"
                        value={typed}
                        is_invalid={*is_refused && !typed.is_empty()}
                        on_input={on_action.reform(Action::Type)}
                    />
                    <Button label="Guess" />
                    if !live.hint.is_empty() && !live.hint_shown {
                        <Button label="Hint" on_press={show_hint} />
                    }
                </Form>
            }
        </>
    }
}

//! Typing the secret word. Nothing here shows a letter of it, except while the peek button is held.

use std::rc::Rc;

use games::{
    hangman::{Action, Referee, Spelling},
    words::{Alphabet, Letter, clusters},
};
use yew::prelude::*;

use crate::{
    browser::{focus, pointer},
    ui::{
        hangman::board::{Keys, Typed, TypingArea, look},
        hooks::use_guard,
        kit::{Button, Icon, Place, alert, word_parts},
    },
};

#[derive(PartialEq, Properties)]
pub struct SecretEntryProps {
    pub referee: Rc<Referee>,
    pub length: usize,
    pub on_play: Callback<Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn SecretEntry(&SecretEntryProps { ref referee, length, ref on_play, ref turn_ref }: &SecretEntryProps) -> Html {
    let on_action = on_play.clone();
    // Whichever button is pressed, typing goes on in the word.
    let on_play = use_callback((on_play.clone(), turn_ref.clone()), |action, (on_play, word)| {
        focus::on(word);
        on_play.emit(action);
    });
    let on_typed = use_callback(on_action, |typed, on_play| match typed {
        Typed::Text(text) => {
            for character in text.chars() {
                on_play.emit(Action::Type(character));
            }
        }
        Typed::Enter => on_play.emit(Action::ConfirmSecret),
        Typed::Backspace => on_play.emit(Action::Erase),
    });
    let alphabet = referee.game().alphabet();
    let letters = use_memo(alphabet, |alphabet| alphabet.keys_to_spell());

    let is_peeking = use_state_eq(|| false);
    let hide = use_callback(is_peeking.setter(), |(), is_peeking| is_peeking.set(false));
    // The button may be gone, or far from the pointer, by the time that it is let go.
    use_guard(hide.clone(), pointer::watch_release);
    use_effect_with((referee.spelling(), hide), |(_, hide)| hide.emit(()));
    let peek = peek_button(*is_peeking, is_peeking.setter().to_callback());
    let typed = referee.secret().typed();
    let shown = if *is_peeking { referee.secret().peek() } else { "*".repeat(typed) };
    let mut shown = clusters(&shown).map(String::from);
    let slot = |_| Place::Letter(html! { <span class="slot">{ shown.next().unwrap_or_default() }</span> });
    let places: Vec<Place> = (0..length.max(typed)).map(slot).collect();

    html! {
        <>
            <TypingArea
                name="Secret word"
                class="word secret"
                style={format!("--letters:{}", places.len())}
                dir={look(&letters).1}
                wants_field={alphabet != Alphabet::English}
                raises_keyboard={letters.is_empty()}
                {on_typed}
                node_ref={turn_ref}
            >
                { word_parts(&places) }
            </TypingArea>
            <p class="spoken" aria-live="polite">{ format!("{typed} of {length} typed") }</p>
            { controls(referee, &letters, peek, &on_play) }
        </>
    }
}

/// The keys and buttons under the word, which depend on how its spelling has been judged.
fn controls(referee: &Referee, letters: &Rc<Vec<Letter>>, peek: Html, on_play: &Callback<Action>) -> Html {
    let play = |action: Action| on_play.reform(move |()| action.clone());
    match referee.spelling() {
        None => html! {
            <>
                if !letters.is_empty() {
                    <BlindKeys {letters} {on_play} />
                }
                <div class="row">
                    <Button label="Confirm" class="primary" on_press={play(Action::ConfirmSecret)} />
                    { peek }
                    if referee.guessers_skill().is_none() {
                        <Button label="Back" quiet={Icon::BACK} on_press={play(Action::ChangeLength)} />
                    }
                </div>
            </>
        },
        Some(Spelling::Unchecked) => html! {
            <div class="row">
                <p class="note">{ "Checking the spelling…" }</p>
                <Button label="Skip the check" on_press={play(Action::UseAnyway)} />
            </div>
        },
        Some(Spelling::Unknown) => html! {
            <>
                { alert("That is not in the word list, so it may have a typo.") }
                <div class="row">
                    <Button label="Retype it" class="primary" on_press={play(Action::Retype)} />
                    <Button label="Use it anyway" on_press={play(Action::UseAnyway)} />
                    { peek }
                </div>
            </>
        },
    }
}

/// Stops a press from taking the focus away from the secret word.
fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

#[derive(PartialEq, Properties)]
struct BlindKeysProps {
    letters: Rc<Vec<Letter>>,
    on_play: Callback<Action>,
}

/// Keys that give no sign of being pressed.
#[component]
fn BlindKeys(BlindKeysProps { letters, on_play }: &BlindKeysProps) -> Html {
    let on_key = on_play.reform(|letter: Letter| Action::Type(letter.capital()));
    let erase = on_play.reform(|()| Action::Erase);
    let (class, dir) = look(letters);
    html! {
        <div class={classes!(class, "blind")} {dir} translate="no" onmousedown={keep_focus}>
            <Keys {letters} {on_key} />
            <Button label="⌫" name="Backspace" class="wide" is_tab_stop=false on_press={erase} />
        </div>
    }
}

fn peek_button(is_held: bool, on_hold: Callback<bool>) -> Html {
    let is_press = |event: KeyboardEvent| matches!(event.key().as_str(), " " | "Enter");
    html! {
        <button
            type="button"
            class="peek"
            aria-pressed={is_held.to_string()}
            onpointerdown={on_hold.reform(|_| true)}
            onpointerleave={on_hold.reform(|_| false)}
            onkeydown={on_hold.reform(is_press)}
            onblur={on_hold.reform(|_| false)}
            onmousedown={keep_focus}
            oncontextmenu={keep_focus}
        >
            { "Hold to peek" }
        </button>
    }
}

//! Letters from the real keyboard, and from the keys on the screen.

use yew::prelude::*;

use super::table::{FOCUS, Message, Move};
use crate::{
    games::{hangman::Round, words::Letter},
    ui::components::{Button, Sender, button, when},
};

/// Turns key presses into messages, and leaves the browser's shortcuts alone.
pub fn typing(send: &Sender<Message>, is_secret: bool) -> Callback<KeyboardEvent> {
    when(send.with(|message| message), move |event: KeyboardEvent| {
        // AltGr, which types accented letters, is reported as Ctrl and Alt together.
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
        let message = match event.key().as_str() {
            _ if has_modifier && !event.get_modifier_state("AltGraph") => return None,
            "Enter" if is_secret => Message::Move(Move::ConfirmSecret),
            "Backspace" if is_secret => Message::Backspace,
            " " if !is_secret => return None,
            key => Message::Key(key.parse().ok().filter(|_| !event.repeat())?),
        };
        event.prevent_default();
        Some(message)
    })
}

/// Stops a press from taking the focus away from the secret word.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

fn key(letter: Letter, send: &Sender<Message>) -> Button {
    button(&letter.capital().to_string(), send.on(Message::Key(letter.capital()))).tab_stop(false)
}

/// Keys for the secret word, which give no sign of being pressed.
pub fn blind(send: &Sender<Message>) -> Html {
    let backspace = button("⌫", send.on(Message::Backspace)).class("wide").named("Backspace".into()).tab_stop(false);
    html! {
        <div class="keys blind" translate="no" onmousedown={keep_focus}>
            { for Letter::all().map(|letter| key(letter, send).html()) }
            { backspace.html() }
        </div>
    }
}

/// Keys for guessing, which show what has been tried.
pub fn guessing(round: &Round, is_computers_turn: bool, send: &Sender<Message>) -> Html {
    let keys = Letter::all().map(|letter| match round.was_hit(letter) {
        Some(is_hit) => key(letter, send).class(if is_hit { "hit" } else { "miss" }).disabled(true).html(),
        None => key(letter, send).disabled(is_computers_turn).html(),
    });
    html! {
        <div
            id={FOCUS}
            class="keys"
            role="group"
            aria-label="Letters"
            tabindex="0"
            translate="no"
            onkeydown={typing(send, false)}
        >
            { for keys }
        </div>
    }
}

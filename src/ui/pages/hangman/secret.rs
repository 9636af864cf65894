//! Typing the secret word. Nothing here shows a letter of it, except while the peek button is held.

use yew::prelude::*;

use super::{
    keys,
    table::{FOCUS, Message, Move},
};
use crate::{
    browser::word_data,
    games::{
        hangman::{Secret, SecretError},
        words::Word,
    },
    ui::components::{Sender, alert, button, note, row, when, word_parts},
};

#[derive(Default)]
pub struct SecretEntry {
    secret: Secret,
    pub is_peeking: bool,
    /// The word that Enter confirmed, until the list of valid words or the setter accepts it.
    confirmed: Option<Word>,
    is_insisting: bool,
}

impl SecretEntry {
    /// After a warning, typing starts the word again.
    pub fn push(&mut self, key: char) -> Result<(), SecretError> {
        if self.confirmed.is_some() {
            *self = Self::default();
        }
        self.secret.push(key)
    }

    pub fn pop(&mut self) {
        self.confirmed = None;
        self.secret.pop();
    }

    pub fn confirm(&mut self, length: usize) -> Result<(), SecretError> {
        self.confirmed = Some(self.secret.finish(length)?);
        Ok(())
    }

    pub fn insist(&mut self) {
        self.is_insisting = self.confirmed.is_some();
    }

    /// The confirmed word, once it is known to be real, or there is no list to check it against.
    pub fn take_accepted(&mut self) -> Option<Word> {
        let is_real = |word: &Word| word_data::valid_words().is_some_and(|words| words.contains(&word.folded()));
        self.confirmed.take_if(|word| self.is_insisting || word_data::valid_words_failed() || is_real(word))
    }

    pub fn view(&self, length: usize, can_change_length: bool, send: &Sender<Message>) -> Html {
        let (play, typed) = (send.part(Message::Move), self.secret.typed());
        let shown = if self.is_peeking { self.secret.peek() } else { "*".repeat(typed) };
        let mut shown = shown.chars();
        let slots = word_parts(&vec![None; length.max(typed)], &mut |_| {
            html! { <span class="slot">{ shown.next().map(String::from).unwrap_or_default() }</span> }
        });
        let back = can_change_length.then(|| button("Back", play.on(Move::ChangeLength)).html());
        let actions = match (&self.confirmed, word_data::valid_words()) {
            (None, _) => html! {
                <>
                    { keys::blind(send) }
                    { row(vec![
                        button("Confirm", play.on(Move::ConfirmSecret)).primary().html(),
                        self.peek_button(send),
                        back.unwrap_or_default(),
                    ]) }
                </>
            },
            (Some(_), None) => {
                row(vec![note("Checking the spelling…"), button("Skip the check", play.on(Move::UseAnyway)).html()])
            }
            (Some(_), Some(_)) => html! {
                <>
                    { alert("That is not in the word list, so it may have a typo.") }
                    { row(vec![
                        button("Retype it", send.on(Message::Retype)).primary().html(),
                        button("Use it anyway", play.on(Move::UseAnyway)).html(),
                        self.peek_button(send),
                    ]) }
                </>
            },
        };
        html! {
            <>
                <div
                    id={FOCUS}
                    class="word secret"
                    style={format!("--letters:{}", length.max(typed))}
                    role="group"
                    aria-label="Secret word"
                    tabindex="0"
                    translate="no"
                    onkeydown={keys::typing(send, true)}
                >
                    { slots }
                </div>
                <p class="spoken" aria-live="polite">{ format!("{typed} of {length} typed") }</p>
                { actions }
            </>
        }
    }

    fn peek_button(&self, send: &Sender<Message>) -> Html {
        let peek = send.with(Message::Peek);
        let is_press = |event: KeyboardEvent| matches!(event.key().as_str(), " " | "Enter").then_some(true);
        html! {
            <button
                type="button"
                class="peek"
                aria-pressed={self.is_peeking.to_string()}
                onpointerdown={peek.reform(|_| true)}
                onpointerup={peek.reform(|_| false)}
                onpointerleave={peek.reform(|_| false)}
                onpointercancel={peek.reform(|_| false)}
                onkeydown={when(peek.clone(), is_press)}
                onkeyup={peek.reform(|_| false)}
                onblur={peek.reform(|_| false)}
                onmousedown={keys::keep_focus}
                oncontextmenu={keys::keep_focus}
            >
                { "Hold to peek" }
            </button>
        }
    }
}

//! Makes the link with which a friend plays one word.

use std::rc::Rc;

use yew::prelude::*;

use super::board::PictureChoice;
use crate::{
    app::{Link, copy_outcome, site},
    browser::{address, device, focus, web_storage},
    rules::{
        hangman::Drawing,
        list_run::Game,
        words::{Entry, Word, WordError, WordList},
    },
    store::preferences,
    text::{clipped, tidy},
    ui::kit::{Alert, Button, Field, Form, Page, Sharing},
};

const MAX_HINT_CHARACTERS: usize = 200;

#[component]
pub fn SendPage(_: &Link) -> Html {
    let usual = html! { <a class="button" href="#/hangman">{ "Usual game" }</a> };
    html! { <Page title={site::SEND_A_WORD.title} actions={usual}><SendForm /></Page> }
}

#[component]
fn SendForm() -> Html {
    let word = use_state(String::new);
    let hint = use_state(String::new);
    let field = use_node_ref();
    let picture = use_state(|| preferences::gentle_picture(&web_storage::store()));
    let is_asked = use_state(|| false);
    let shows_code = use_state(|| false);
    let copied = use_state(|| None);
    use_effect_with(field.clone(), focus::invite_typing);

    let link = link(&word, &hint, *picture);
    let copy = {
        let link = link.clone();
        let is_asked = is_asked.setter();
        let copied = copied.setter();
        move |()| {
            is_asked.set(true);
            if let Ok(link) = link.clone() {
                let copied = copied.clone();
                device::copy(
                    &link.clone(),
                    Callback::from(move |succeeded| copied.set(Some((link.clone(), succeeded)))),
                );
            }
        }
    };
    let show_code = {
        let is_asked = is_asked.setter();
        let shows_code = shows_code.clone();
        move |()| {
            is_asked.set(true);
            shows_code.set(!*shows_code);
        }
    };
    let refusal = link.as_ref().err().filter(|_| *is_asked).map(ToString::to_string);
    let outcome = copied
        .as_ref()
        .filter(|(copied, _)| Ok(copied) == link.as_ref())
        .map(|&(_, succeeded)| copy_outcome(succeeded));
    html! {
        <Form class="card" on_submit={copy}>
            <h2>{ "Send a word" }</h2>
            <p class="note">{ "Whoever opens the link plays hangman on your word, and can send you one back." }</p>
            <div class="row">
                <Field
                    id="sent-word"
                    label="Your word"
                    value={(*word).clone()}
                    is_invalid={refusal.is_some()}
                    on_input={word.setter()}
                    node_ref={field}
                />
                <Field id="sent-hint" label="Hint (optional)" value={(*hint).clone()} on_input={hint.setter()} />
            </div>
            <Alert text={refusal} />
            <PictureChoice chosen={*picture} on_choose={picture.setter()} />
            <div class="row">
                <Button label="Copy link" class="primary" />
                <Button label="QR code" expanded={*shows_code} on_press={show_code} />
            </div>
            <p class="status" role="status">{ outcome.unwrap_or_default() }</p>
            if let Some(link) = link.ok().filter(|_| *is_asked) {
                <Sharing {link} shows_code={*shows_code} />
            }
        </Form>
    }
}

fn link(word: &str, hint: &str, picture: Drawing) -> Result<Rc<String>, WordError> {
    let entry = Entry { word: Word::parse(word)?, hint: clipped(&tidy(hint), MAX_HINT_CHARACTERS) };
    // One word and a short hint always fit.
    let code = WordList::new(String::new(), &[entry], false).to_link().unwrap_or_default();
    Ok(address::absolute(&Game::Hangman.fragment(&format!("word={code}"), picture)).into())
}

//! Makes the link with which a friend plays one word.

use std::rc::Rc;

use pages::{
    copy_outcome,
    lists::send::{self, Action},
};
use yew::prelude::*;

use super::board::picture_choice;
use crate::{
    browser::{address, device, focus},
    ui::{
        hooks::use_page,
        kit::{Button, Field, Form, Icon, Page, Sharing, alert},
    },
};

#[component]
pub fn SendPage() -> Html {
    let (form, dispatch) = use_page(|world| send::Form::open(world));
    let field = use_node_ref();
    use_effect_with(field.clone(), focus::invite_typing);

    let link = form.fragment().map(|fragment| Rc::new(address::absolute(&fragment)));
    let copy = {
        let link = link.clone();
        let dispatch = dispatch.clone();
        move |()| {
            dispatch.emit(Action::Ask);
            if let Ok(link) = &link {
                device::copy(link, dispatch.reform(Action::Copied));
            }
        }
    };
    let refusal = link.as_ref().err().filter(|_| form.is_asked).map(ToString::to_string);
    html! {
        <Page>
            <Form class="card" on_submit={copy}>
                <h2>{ "Send a word" }</h2>
                <p class="note">{ "Whoever opens the link plays hangman on your word, and can send you one back." }</p>
                // Whoever scans the code must not see the word.
                <div class="row" hidden={form.shows_code && link.is_ok()}>
                    <Field
                        id="sent-word"
                        label="Your word"
                        value={form.word.clone()}
                        is_invalid={refusal.is_some()}
                        on_input={dispatch.reform(Action::Word)}
                        node_ref={field}
                    />
                    <Field
                        id="sent-hint"
                        label="Hint (optional)"
                        value={form.hint.clone()}
                        on_input={dispatch.reform(Action::Hint)}
                    />
                </div>
                { alert(refusal) }
                { picture_choice(form.picture, dispatch.reform(Action::Picture)) }
                <div class="row">
                    <Button label="Copy link" class="primary" />
                    <Button
                        label="QR code"
                        quiet={Icon::SCAN}
                        expanded={form.shows_code}
                        on_press={dispatch.reform(|()| Action::ToggleCode)}
                    />
                </div>
                <p class="status" role="status">{ form.copied.map(copy_outcome).unwrap_or_default() }</p>
                if let Some(link) = link.ok().filter(|_| form.is_asked) {
                    <Sharing {link} shows_code={form.shows_code} />
                }
            </Form>
        </Page>
    }
}

//! Homework of either kind: whose it is on a shared device, and handing it in.

use games::list_run::{Owner, reply::Reply};
use pages::lists::pupils::Arrival;
use text::isolated;
use yew::prelude::*;

use super::kit::{Button, Field, Form, Icon, alert};
use crate::browser::{address, device, focus};

const PASTE_IT: &str = "Your message is copied. Go back to where you got the link, paste it there, and send it.";
const COPY_IT: &str = "Copy the message below. Go back to where you got the link, paste it there, and send it.";

/// Asks whose work it is, if that is in doubt. `others` has a button for each other pupil who has some here.
pub fn whose(arrival: Arrival, owner: &Owner, on_other: Callback<()>, on_claim: Callback<()>, others: Html) -> Html {
    match (arrival, owner.handed_in_as()) {
        (Arrival::HandedIn, Some(name)) => html! {
            <section class="card stack">
                <h2>{ format!("{} has done this here.", isolated(name)) }</h2>
                <p>{ "Is it yours?" }</p>
                <div class="row">
                    <Button label="Someone else" class="primary" is_single=true on_press={on_other} />
                    <Button label="This is mine" is_single=true on_press={on_claim} />
                    { others }
                </div>
            </section>
        },
        (Arrival::Started, _) | (_, Some(_)) => html! {
            <div class="row arrival">
                <p class="note">{ "Not your answers?" }</p>
                <Button label="Someone else" quiet={Icon::SWAP} is_single=true on_press={on_other} />
            </div>
        },
        _ => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    /// The name as it is typed.
    pub pupil: AttrValue,
    /// What "Hand in" gives, or why it cannot.
    pub reply: Result<Reply, String>,
    pub on_pupil: Callback<String>,
    pub on_hand_in: Callback<()>,
}

#[component]
pub fn HandIn(HandInProps { pupil, reply, on_pupil, on_hand_in }: &HandInProps) -> Html {
    // The message that was last copied, and whether the browser allowed that.
    let copied = use_state(|| None::<(String, bool)>);
    let was_refused = use_state_eq(|| false);
    let name_field = use_node_ref();
    let message = reply.as_ref().ok().map(message);
    let shown = copied.as_ref().filter(|(text, _)| Some(text) == message.as_ref()).cloned();
    let next_step = use_node_ref();
    use_effect_with((shown.is_some(), next_step.clone()), |(_, next_step)| focus::reveal(next_step));
    let hand_in = {
        let on_copied = copied.setter().to_callback();
        let was_refused = was_refused.setter();
        let on_hand_in = on_hand_in.clone();
        let name_field = name_field.clone();
        move |()| {
            was_refused.set(message.is_none());
            let Some(message) = message.clone() else { return focus::on(&name_field) };
            let sent = message.clone();
            device::copy(&message, on_copied.reform(move |succeeded| Some((sent.clone(), succeeded))));
            device::share_text(&message);
            on_hand_in.emit(());
        }
    };
    let refusal = reply.clone().err().filter(|_| *was_refused);
    html! {
        <>
            <Form class="row" on_submit={hand_in}>
                <Field
                    id="pupil"
                    label="Your name"
                    value={pupil}
                    is_invalid={refusal.is_some()}
                    on_input={on_pupil}
                    node_ref={name_field}
                />
                <Button label="Hand in" icon={Icon::SEND} class="primary" />
            </Form>
            { alert(refusal) }
            <div aria-live="polite">
                if let Some((_, succeeded)) = shown {
                    <div ref={next_step} class="next-step">
                        <h3>{ "Your teacher does not have it yet." }</h3>
                        <p>{ if succeeded { PASTE_IT } else { COPY_IT } }</p>
                    </div>
                }
            </div>
            if let Some((text, _)) = shown {
                <p class="result" translate="no">{ text }</p>
            }
        </>
    }
}

fn message(reply: &Reply) -> String {
    let Reply { pupil, list_name, .. } = reply;
    let list = if list_name.is_empty() { "a word list" } else { list_name };
    let link = address::absolute(&reply.fragment());
    format!("{} did {}: {}.\n{link}", isolated(pupil), isolated(list), reply.score())
}

//! The end of a run: its results, and the way to hand them in.

use std::rc::Rc;

use games::list_run::{self, Line, ListRun, Report, reply::Reply};
use pages::{copy_outcome, lists::run::Action};
use text::{grouped, isolated};
use yew::prelude::*;

use crate::{
    browser::{address, device, focus},
    ui::kit::{Alert, Button, Field, Form, Icon, text_table},
};

const PASTE_IT: &str = "Your message is copied. Go back to where you got the link, paste it there, and send it.";
const COPY_IT: &str = "Copy the message below. Go back to where you got the link, paste it there, and send it.";

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub report: Report,
    pub run: Rc<ListRun>,
    /// What "Hand in" gives, or why it cannot.
    pub reply: Result<Reply, String>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Results(ResultsProps { report, run, reply, on_action }: &ResultsProps) -> Html {
    // The text that was last copied, and whether the browser allowed that.
    let copied = use_state(|| None::<(String, bool)>);
    let was_refused = use_state_eq(|| false);
    let headline = use_node_ref();
    let name_field = use_node_ref();
    use_effect_with(headline.clone(), focus::reveal);

    let copy = {
        let copied = copied.setter();
        Callback::from(move |text: String| {
            let copied = copied.clone();
            device::copy(&text.clone(), Callback::from(move |succeeded| copied.set(Some((text.clone(), succeeded)))));
        })
    };
    let pupil = &run.progress().pupil;
    let result = report.to_text(if reply.is_ok() { pupil } else { "" });
    let message = reply.as_ref().ok().map(message);
    let shown = copied.as_ref().filter(|(text, _)| *text == result || Some(text) == message.as_ref()).cloned();
    let hand_in = {
        let message = message.clone();
        let copy = copy.clone();
        let was_refused = was_refused.setter();
        let on_action = on_action.clone();
        let name_field = name_field.clone();
        move |()| {
            was_refused.set(message.is_none());
            let Some(message) = &message else { return focus::on(&name_field) };
            copy.emit(message.clone());
            device::share_text(message);
            on_action.emit(Action::HandIn);
        }
    };
    let refusal = reply.clone().err().filter(|_| *was_refused);
    let is_handed_in = shown.as_ref().is_some_and(|(text, _)| *text != result);
    let next_step = use_node_ref();
    use_effect_with((is_handed_in, next_step.clone()), |(_, next_step)| focus::reveal(next_step));
    let headings = ["Word", "Found", "Hints", "Wrong tries"];
    html! {
        <section class="card">
            <h2 ref={headline}>{ report.headline() }</h2>
            if let Some(standing) = report.standing() {
                <p class="status">{ standing }</p>
            } else {
                <Form class="row" on_submit={hand_in}>
                    <Field
                        id="pupil"
                        label="Your name"
                        value={pupil.clone()}
                        is_invalid={refusal.is_some()}
                        on_input={on_action.reform(Action::SetPupil)}
                        node_ref={name_field}
                    />
                    <Button label="Hand in" icon={Icon::SEND} class="primary" />
                </Form>
                <Alert text={refusal} />
            }
            <div aria-live="polite">
                if is_handed_in {
                    <div ref={next_step} class="next-step">
                        <h3>{ "Your teacher does not have it yet." }</h3>
                        <p>{ if matches!(shown, Some((_, true))) { PASTE_IT } else { COPY_IT } }</p>
                    </div>
                } else {
                    <p>{ shown.as_ref().map(|(_, succeeded)| copy_outcome(*succeeded)).unwrap_or_default() }</p>
                }
            </div>
            if let Some((text, _)) = shown {
                <p class="result" translate="no">{ text }</p>
            }
            <div class="row">
                if report.missed() > 0 {
                    <Button
                        label="Practise missed words"
                        icon={Icon::AGAIN}
                        on_press={on_action.reform(|()| Action::Play(list_run::Action::PractiseMissed))}
                    />
                }
                <Button label="Copy result" quiet={Icon::COPY} on_press={copy.reform(move |()| result.clone())} />
            </div>
            { text_table("Results", &headings, report.lines.iter().map(row)) }
        </section>
    }
}

fn message(reply: &Reply) -> String {
    let Reply { pupil, list_name, found_at_first, words, .. } = reply;
    let list = if list_name.is_empty() { "a word list" } else { list_name };
    let link = address::absolute(&reply.fragment());
    format!("{} did {}: {found_at_first} of {words}.\n{link}", isolated(pupil), isolated(list))
}

fn row(line: &Line) -> Vec<String> {
    let found = match (line.is_found, line.goes) {
        (true, 1) if line.is_right_at_once => "Yes".into(),
        (true, 1) => "Yes, in the end".into(),
        (true, goes) => format!("Yes, at go {goes}"),
        (false, _) => "No".into(),
    };
    vec![line.word.clone(), found, grouped(line.hints), grouped(line.wrong_tries)]
}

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

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub report: Report,
    pub run: Rc<ListRun>,
    pub pupil: AttrValue,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Results(ResultsProps { report, run, pupil, on_action }: &ResultsProps) -> Html {
    // The text that was last copied, and whether the browser allowed that.
    let copied = use_state(|| None::<(String, bool)>);
    let lacks_name = use_state_eq(|| false);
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
    let result = report.to_text(pupil);
    let message = Reply::of(run, pupil).filter(|reply| !reply.pupil.is_empty()).map(|reply| message(&reply));
    let shown = copied.as_ref().filter(|(text, _)| *text == result || Some(text) == message.as_ref()).cloned();
    let hand_in = {
        let message = message.clone();
        let copy = copy.clone();
        let lacks_name = lacks_name.setter();
        let name_field = name_field.clone();
        move |()| {
            lacks_name.set(message.is_none());
            let Some(message) = &message else { return focus::on(&name_field) };
            copy.emit(message.clone());
            device::share_text(message);
        }
    };
    let is_refused = *lacks_name && message.is_none();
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
                        value={pupil}
                        is_invalid={is_refused}
                        on_input={on_action.reform(Action::SetPupil)}
                        node_ref={name_field}
                    />
                    <Button label="Hand in" icon={Icon::SEND} class="primary" />
                </Form>
                <Alert text={is_refused.then_some("Type your name first.")} />
            }
            <p aria-live="polite">
                { shown.as_ref().map(|(_, succeeded)| copy_outcome(*succeeded)).unwrap_or_default() }
            </p>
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
        (true, 1) => "Yes".into(),
        (true, goes) => format!("Yes, at go {goes}"),
        (false, _) => "No".into(),
    };
    vec![line.word.clone(), found, grouped(line.hints), grouped(line.wrong_tries)]
}

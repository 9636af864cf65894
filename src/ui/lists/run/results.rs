//! The end of a run: its results, and the way to hand them in.

use std::rc::Rc;

use games::list_run::{self, Line, ListRun, Report, reply::Reply};
use pages::{copy_outcome, lists::run::Action};
use text::grouped;
use yew::prelude::*;

use crate::{
    browser::{device, focus},
    ui::{
        hand_in::HandIn,
        kit::{Button, Icon, text_table},
    },
};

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
    let headline = use_node_ref();
    use_effect_with(headline.clone(), focus::reveal);
    let pupil = run.progress().owner.typed().to_string();
    let result = report.to_text(if reply.is_ok() { &pupil } else { "" });
    let shown = copied.as_ref().filter(|(text, _)| *text == result).cloned();
    let on_copied = copied.setter().to_callback();
    let copy = move |()| {
        let text = result.clone();
        device::copy(&result, on_copied.reform(move |succeeded| Some((text.clone(), succeeded))));
    };
    let headings = ["Word", "Found", "Hints", "Wrong tries"];
    html! {
        <section class="card">
            <h2 ref={headline}>{ report.headline() }</h2>
            if let Some(standing) = report.standing() {
                <p class="status">{ standing }</p>
            } else {
                <HandIn
                    {pupil}
                    reply={reply.clone()}
                    on_pupil={on_action.reform(|name| Action::Play(list_run::Action::SetPupil(name)))}
                    on_hand_in={on_action.reform(|()| Action::Play(list_run::Action::HandIn))}
                />
            }
            <div class="row">
                if report.missed() > 0 {
                    <Button
                        label="Practise missed words"
                        icon={Icon::AGAIN}
                        on_press={on_action.reform(|()| Action::Play(list_run::Action::PractiseMissed))}
                    />
                }
                <Button label="Copy result" quiet={Icon::COPY} on_press={copy} />
                <p aria-live="polite">{ shown.as_ref().map_or("", |(_, succeeded)| copy_outcome(*succeeded)) }</p>
            </div>
            if let Some((text, _)) = shown {
                <p class="result" translate="no">{ text }</p>
            }
            { text_table("Results", &headings, report.lines.iter().map(row)) }
        </section>
    }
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

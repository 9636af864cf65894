//! The end of a run.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{copy_outcome, lists::run::Action},
    browser::{device, focus},
    rules::{
        hangman::leaders,
        list_run::{self, Line, Report, Session},
    },
    text::{
        isolated, listed,
        number::{counted, grouped},
    },
    ui::kit::{Button, Field, Form, Table},
};

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub report: Report,
    pub session: Rc<Session>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Results(ResultsProps { report, session, on_action }: &ResultsProps) -> Html {
    let name = use_state(String::new);
    let copied = use_state(|| None);
    let headline = use_node_ref();
    use_effect_with((session.hand().is_none(), headline.clone()), |(stands_alone, headline)| {
        if *stands_alone {
            focus::on(headline);
        }
    });
    let text = report.to_text(&name);
    let copy = {
        let text = text.clone();
        let on_copied = copied.setter().to_callback().reform(Some);
        move |()| device::copy(&text, on_copied.clone())
    };
    let rename = {
        let name = name.setter();
        let copied = copied.setter();
        move |typed| {
            name.set(typed);
            copied.set(None);
        }
    };
    let headings = ["Word", "Found", "Hints", "Wrong tries"].map(AttrValue::from).to_vec();
    html! {
        <section class="card">
            <h2 ref={headline} tabindex="-1">{ report.headline() }</h2>
            if let Some(winners) = winners(&session.totals()) {
                <p class="status">{ winners }</p>
            }
            if report.missed() > 0 {
                <div class="row">
                    <Button
                        label="Practise missed words"
                        class="primary"
                        on_press={on_action.reform(|()| Action::Play(list_run::Action::PractiseMissed))}
                    />
                </div>
            }
            <Table caption="Results" {headings} rows={report.lines.iter().map(row).collect::<Vec<_>>()} />
            <Form class="row" on_submit={copy}>
                <Field id="pupil" label="Your name (optional)" value={(*name).clone()} on_input={rename} />
                <Button label="Copy result" />
            </Form>
            <p aria-live="polite">{ copied.map(copy_outcome).unwrap_or_default() }</p>
            if copied.is_some() {
                <p class="result" translate="no">{ text }</p>
            }
        </section>
    }
}

fn row(line: &Line) -> Vec<String> {
    let found = match (line.is_found, line.goes) {
        (true, 1) => "Yes".into(),
        (true, goes) => format!("Yes, at go {goes}"),
        (false, _) => "No".into(),
    };
    vec![line.word.clone(), found, grouped(line.hints), grouped(line.wrong_tries)]
}

/// There is nothing to say of one player.
fn winners(totals: &[(String, usize)]) -> Option<String> {
    let points: Vec<usize> = totals.iter().map(|total| total.1).collect();
    let names: Vec<String> = leaders(&points).into_iter().map(|seat| isolated(&totals[seat].0)).collect();
    let best = counted(points.into_iter().max().filter(|_| totals.len() > 1)?, "point");
    Some(match &names[..] {
        [winner] => format!("The winner is {winner}, with {best}!"),
        _ => format!("It is a draw between {}, with {best} each.", listed(&names)),
    })
}

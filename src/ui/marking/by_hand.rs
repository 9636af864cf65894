//! Practice by hand, for either tool.

use marking::Topic;
use pages::by_hand::{Action, State};
use site::Route;
use yew::prelude::*;

use super::verdict::{Verdict, mistake_list};
use crate::{
    browser::focus,
    ui::{
        hooks::use_page,
        kit::{Button, Field, Form, LinkProps, Page, TextBox},
    },
};

#[component]
pub fn ByHandPage(LinkProps { link }: &LinkProps) -> Html {
    let route = link.route();
    let topic = if route == Route::MatrixPractice { Topic::Matrix } else { Topic::Rle };
    let (state, dispatch) = use_page(|world| State::open(topic, world));
    let practice = &state.practice;

    let field = use_node_ref();
    use_effect_with((practice.number(), field.clone()), |(_, field)| focus::invite_typing(field));

    let question = practice.question();
    let answer = practice.answer();
    // A verdict goes once the answer that it was about has been changed.
    let mark = practice.mark().filter(|_| answer.is_some() || practice.latest() == Some(&state.typed));
    let (right, tried) = practice.score();
    html! {
        <Page>
            <Form class="card drill" on_submit={dispatch.reform(|()| Action::Check)}>
                <h2>{ format!("Question {}", practice.number()) }</h2>
                <p>{ question.instruction() }</p>
                <pre translate="no">{ &question.given }</pre>
                if let Some(answer) = &answer {
                    <p>{ "The answer is" }</p>
                    <pre class="solution" translate="no">{ answer }</pre>
                } else if topic == Topic::Matrix {
                    <TextBox
                        id="answer"
                        label="Your answer"
                        text={&state.typed}
                        on_edit={dispatch.reform(Action::Type)}
                        node_ref={&field}
                    />
                } else {
                    <Field
                        id="answer"
                        label="Your answer"
                        value={state.typed.to_string()}
                        on_input={dispatch.reform(|typed: String| Action::Type(typed.into()))}
                        node_ref={&field}
                    />
                }
                <div class="row">
                    if answer.is_some() {
                        <Button
                            key="next"
                            label="Next question"
                            class="primary"
                            takes_focus=true
                            on_press={dispatch.reform(|()| Action::Next)}
                        />
                    } else {
                        <Button key="check" label="Check" class="primary" />
                    }
                    if answer.is_none() && practice.is_tried() {
                        <Button label="Show the answer" on_press={dispatch.reform(|()| Action::Reveal)} />
                    }
                </div>
                <div role="status">
                    if let Some(mark) = mark {
                        <Verdict mark={mark.clone()} if_right="Correct!">
                            { mistake_list(&mark.diagnoses, false) }
                        </Verdict>
                    }
                </div>
            </Form>
            if tried > 0 {
                <p class="note">{ format!("Right at the first try: {right} of {tried}.") }</p>
            }
        </Page>
    }
}

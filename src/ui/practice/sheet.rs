//! A set on paper, with its key on another page. It shows only in print.

use lessons::TraceCell;
use marking::Question;
use pages::practice::Practice;
use yew::prelude::*;

use super::question::trace_table;

pub fn sheet(state: &Practice) -> Html {
    let questions = |is_key: bool| {
        let shown = move |answer: &str| if is_key { answer.to_string() } else { String::new() };
        let cell = move |_, _, cell: &TraceCell| html! { <td>{ shown(&cell.value) }</td> };
        let item = move |question: &Question| match question {
            Question::Trace(table) => html! { <li>{ trace_table(table, None, cell) }</li> },
            Question::ByHand(asked) => html! {
                <li>
                    <p>{ asked.instruction() }</p>
                    <div class="columns">
                        <pre>{ &asked.given }</pre>
                        <pre class="space">{ shown(&asked.answer) }</pre>
                    </div>
                </li>
            },
        };
        html! { <ol class="exercises">{ for state.questions.iter().map(item) }</ol> }
    };
    html! {
        <div class="worksheet">
            <section>
                <h2>{ state.set.title() }</h2>
                <p>{ "Name: ______________________" }</p>
                { questions(false) }
            </section>
            <section><h2>{ format!("Answer key: {}", state.set.title()) }</h2>{ questions(true) }</section>
        </div>
    }
}

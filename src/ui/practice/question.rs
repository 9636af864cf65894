//! One question, with its boxes and its marks.

use std::rc::Rc;

use lessons::{TraceCell, TraceTable};
use marking::{HandQuestion, Question};
use pages::practice::{Action, Practice, Standing};
use site::Program;
use yew::prelude::*;

use super::PracticeProps;
use crate::{
    browser::focus,
    ui::{
        how::step::pseudocode,
        kit::{Button, Field, Form, TextBox, input_of, table_head},
        marking::verdict::{Verdict, mistake_list},
    },
};

#[component]
pub fn QuestionCard(PracticeProps { state, dispatch }: &PracticeProps) -> Html {
    let first_box = use_node_ref();
    let number = state.question().map(|(number, _)| number);
    use_effect_with((number, first_box.clone()), |(_, first_box)| focus::invite_typing(first_box));
    let Some((number, question)) = state.question() else { return Html::default() };
    let standing = state.attempt.standing;
    let next = if number < state.questions.len() { "Next question" } else { "Finish" };
    let on_next = dispatch.reform(|()| Action::Next);
    html! {
        <Form class="card drill" on_submit={dispatch.reform(|()| Action::Check)}>
            <h2>{ format!("Question {number} of {}", state.questions.len()) }</h2>
            {
                match question {
                    Question::Trace(table) => trace(table, state, dispatch, &first_box),
                    Question::ByHand(question) => by_hand(question, state, dispatch, &first_box),
                }
            }
            <div role="status">
                if let Some(mark) = state.mark().filter(|_| standing != Standing::Shown) {
                    <Verdict mark={mark.clone()} if_right="Correct!">{ mistake_list(&mark.diagnoses, false) }</Verdict>
                }
            </div>
            <div class="row">
                if standing.is_open() {
                    <Button key="check" label="Check" class="primary" />
                } else {
                    <Button
                        key="next"
                        label={next}
                        class="primary"
                        takes_focus=true
                        is_single=true
                        on_press={on_next}
                    />
                }
                if standing == Standing::Wrong {
                    <Button label="Show the answer" is_single=true on_press={dispatch.reform(|()| Action::Reveal)} />
                }
            </div>
        </Form>
    }
}

fn by_hand(question: &HandQuestion, state: &Practice, dispatch: &Callback<Action>, node_ref: &NodeRef) -> Html {
    let typed = state.attempt.typed.concat();
    let on_input = dispatch.reform(|typed| Action::Type(0, typed));
    let on_edit = on_input.reform(|typed: Rc<String>| typed.to_string());
    html! {
        <>
            <p>{ question.instruction() }</p>
            <pre translate="no">{ &question.given }</pre>
            if !state.attempt.standing.is_open() {
                <p>{ "The answer is" }</p>
                <pre class="solution" translate="no">{ &question.answer }</pre>
            } else if state.set.program == Program::Matrix {
                <TextBox id="answer" label="Your answer" text={Rc::new(typed)} {on_edit} {node_ref} />
            } else {
                <Field id="answer" label="Your answer" value={typed} {on_input} {node_ref} />
            }
        </>
    }
}

fn trace(table: &TraceTable, state: &Practice, dispatch: &Callback<Action>, first_box: &NodeRef) -> Html {
    let attempt = &state.attempt;
    let marks = state.cell_marks();
    let blank = |index: usize, name: String, cell: &TraceCell| {
        let mark = marks.get(index).copied().flatten();
        let typed = attempt.typed.get(index).cloned().unwrap_or_default();
        html! {
            <td class={mark.map(|is_right| if is_right { "right" } else { "wrong" })}>
                <input
                    ref={if index == 0 { first_box.clone() } else { NodeRef::default() }}
                    type="text"
                    aria-label={name}
                    aria-invalid={(mark == Some(false)).then_some("true")}
                    value={if attempt.standing == Standing::Shown { cell.value.clone() } else { typed }}
                    readonly={!attempt.standing.is_open()}
                    autocomplete="off"
                    autocapitalize="off"
                    autocorrect="off"
                    spellcheck="false"
                    oninput={dispatch.reform(move |event: InputEvent| Action::Type(index, input_of(&event).value()))}
                />
            </td>
        }
    };
    let wrong = state.mark().filter(|_| attempt.standing == Standing::Wrong).and(table.first_wrong(&attempt.typed));
    trace_table(table, wrong.and_then(|(_, _, cell)| cell.node), blank)
}

/// The table beside its lines, of which the box `current` is marked. `blank` draws a cell to fill, from its number.
pub fn trace_table(
    table: &TraceTable,
    current: Option<&str>,
    blank: impl Fn(usize, String, &TraceCell) -> Html,
) -> Html {
    let asked = table.headings.len() - table.given;
    let row = |(row, cells): (usize, &Vec<TraceCell>)| {
        let cell = |(column, cell): (usize, &TraceCell)| match column.checked_sub(table.given) {
            Some(place) => blank(row * asked + place, format!("{}, row {}", table.headings[column], row + 1), cell),
            None => html! { <td>{ &cell.value }</td> },
        };
        html! { <tr><th scope="row">{ row + 1 }</th>{ for cells.iter().enumerate().map(cell) }</tr> }
    };
    html! {
        <div class="columns tracing">
            <div class="stack">
                <p class="setting">{ &table.setting }</p>
                { pseudocode(&table.chart, current) }
            </div>
            <div class="stack">
                <p class="note">{ "Each row is one turn of the loop. Write the values as they are after it." }</p>
                <table aria-label="Trace table" translate="no">
                    { table_head(["Row"].iter().chain(&table.headings)) }
                    <tbody>{ for table.rows.iter().enumerate().map(row) }</tbody>
                </table>
            </div>
        </div>
    }
}

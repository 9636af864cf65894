//! A class: the next case to settle, the most common mistakes, and a row for each student.

use std::rc::Rc;

use marking::{Student, class_to_csv, common_faults};
use pages::cases::{Action, State};
use text::counted;
use yew::prelude::*;

use super::{href, row::expected};
use crate::{
    browser::{device, files},
    ui::{
        kit::{Button, Icon, TextBox, table_head},
        marking::verdict::Verdict,
    },
};

const HEADINGS: [&str; 5] = ["Student", "Required", "Extras", "To settle", "Mistake"];

pub fn class(state: &State, dispatch: &Callback<Action>) -> Html {
    let export = {
        let students = state.class.clone();
        let name = format!("{}-class-{}.csv", state.name().program.name(), state.name().tag());
        let separator = device::csv_separator();
        move |()| files::save(&name, class_to_csv(&students, separator).as_bytes())
    };
    let fault =
        |(fault, count): (&str, usize)| html! { <li>{ format!("{fault}: {}", counted(count, "student")) }</li> };
    let faults = common_faults(&state.class);
    html! {
        <section class="stack">
            if let Some((student, index)) = state.next_to_settle() {
                { to_settle(student, index, dispatch) }
            }
            <table class="roster">
                <caption>{ "Class" }</caption>
                { table_head(HEADINGS) }
                <tbody>{ for state.class.iter().map(|student| html! { <StudentRow {student} /> }) }</tbody>
            </table>
            if !faults.is_empty() {
                <h2>{ "Most common mistakes" }</h2>
                <ol class="faults">{ for faults.into_iter().map(fault) }</ol>
            }
            if state.unmarked == 0 {
                <div class="row">
                    <Button label="Export class CSV" quiet={Icon::DOWNLOAD} on_press={export} />
                    <Button
                        label="Clear the class"
                        quiet={Icon::DELETE}
                        on_press={dispatch.reform(|()| Action::ClearClass)}
                    />
                </div>
            }
        </section>
    }
}

fn to_settle(student: &Student, index: usize, dispatch: &Callback<Action>) -> Html {
    let row = &student.pack.rows()[index];
    let name = student.name.clone();
    let on_choose = dispatch.reform(move |choice| Action::Choose { student: Some(name.clone()), index, choice });
    html! {
        <div class="card to-settle">
            <h2>{ "To settle: " }<bdi translate="no">{ &student.name }</bdi>{ format!(", case {}", index + 1) }</h2>
            <div>
                <p class="note">{ "Typed" }</p>
                <pre translate="no">{ row.case.input.replace('\n', " ⏎ ") }</pre>
                <p class="note">{ "Expected" }</p>
                { expected(row) }
            </div>
            <TextBox id="printed" label="Printed" text={&row.run.printed} />
            if let Some(mark) = &row.mark {
                <Verdict mark={mark.clone()} printed={&row.run.printed} {on_choose} />
            }
        </div>
    }
}

#[derive(Properties)]
struct StudentRowProps {
    student: Rc<Student>,
}

/// Comparing the students themselves would read every printout in the class at each draw.
impl PartialEq for StudentRowProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.student, &other.student)
    }
}

#[component]
fn StudentRow(StudentRowProps { student }: &StudentRowProps) -> Html {
    let extra = student.conclusion.extra;
    html! {
        <tr>
            <td><a href={href(student.pack.name(), Some(&student.name))} translate="no">{ &student.name }</a></td>
            <td data-heading={HEADINGS[1]}>{ student.conclusion.required.score() }</td>
            <td data-heading={HEADINGS[2]}>{ format!("{}/{}", extra.passed, extra.total) }</td>
            <td data-heading={HEADINGS[3]}>{ student.to_settle() }</td>
            <td>{ student.fault().unwrap_or_default() }</td>
        </tr>
    }
}

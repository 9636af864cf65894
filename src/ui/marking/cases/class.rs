//! A class: what is left to decide, a row for each student, and the most common mistakes.

use std::rc::Rc;

use marking::{Convention, Student, common_conventions, common_mistakes};
use pages::cases::{Action, Edit, State, View};
use text::counted;
use yew::prelude::*;

use super::{exports::class_buttons, href, row::expected};
use crate::ui::{
    kit::{Button, Icon, TextBox, table_head},
    marking::verdict::Verdict,
};

pub fn class(state: &State, dispatch: &Callback<Action>) -> Html {
    if state.class.is_empty() {
        return Html::default();
    }
    let columns = state.own.mark_columns().into_iter().map(|(name, most)| format!("{name} ({most})"));
    let headings = ["Student".into(), "Cases".into()].into_iter().chain(columns).chain(["Note".into()]);
    let row = |student: &Rc<Student>| {
        let href = href(&state.link(&View::Student(student.results.label())));
        html! { <StudentRow key={student.results.label()} {student} {href} /> }
    };
    let mistakes = common_mistakes(&state.class);
    let mistake =
        |&(name, count): &(&str, usize)| html! { <li>{ format!("{name}: {}", counted(count, "student")) }</li> };
    let conventions = common_conventions(&state.class);
    let is_undecided = |(convention, _): &(Convention, usize)| !state.own.scheme().accepted.contains_key(convention);
    let clear = dispatch.reform(|()| Action::ClearClass);
    html! {
        <section class="stack">
            { for conventions.iter().map(|&(convention, count)| convention_choice(convention, count, state, dispatch)) }
            // A choice for the class may settle the case too, so that comes first.
            if let Some((student, index)) = state.next_to_settle().filter(|_| !conventions.iter().any(is_undecided)) {
                { to_settle(student, index, dispatch) }
            }
            if state.students_to_go() == 0 {
                <div class="row">{ class_buttons(state, dispatch) }</div>
            }
            <table class="roster">
                <caption>{ "Class" }</caption>
                { table_head(headings) }
                <tbody>{ for state.roster().map(row) }</tbody>
            </table>
            if !mistakes.is_empty() {
                <h2>{ "Most common mistakes" }</h2>
                <ol class="faults">{ for mistakes.iter().map(mistake) }</ol>
            }
            <div class="row"><Button label="Clear the class" quiet={Icon::DELETE} on_press={clear} /></div>
        </section>
    }
}

fn convention_choice(convention: Convention, students: usize, state: &State, dispatch: &Callback<Action>) -> Html {
    let choose = |choice| dispatch.reform(move |()| Action::Accept(convention, choice));
    let description = format!("{}: {}", counted(students, "student"), convention.description());
    html! {
        <div class="row convention" role="group" aria-label={convention.description()}>
            <p>{ description }</p>
            if let Some(&is_accepted) = state.own.scheme().accepted.get(&convention) {
                <b>{ if is_accepted { "Accepted." } else { "Not accepted." } }</b>
                <Button label="Change" quiet={Icon::EDIT} is_single=true on_press={choose(None)} />
            } else {
                <Button label="Accept for the class" is_single=true on_press={choose(Some(true))} />
                <Button label="Do not accept" is_single=true on_press={choose(Some(false))} />
            }
        </div>
    }
}

fn to_settle(student: &Student, index: usize, dispatch: &Callback<Action>) -> Html {
    let row = &student.pack.rows()[index];
    let label = student.results.label();
    let on_choose = dispatch.reform(move |choice| Action::Edit(label.clone(), Edit::Choose(index, choice)));
    html! {
        <div class="card to-settle">
            <h2>
                { "To settle: " }<bdi translate="no">{ &student.results.name }</bdi>{ format!(", case {}", index + 1) }
            </h2>
            <div>
                <p class="note">{ "Typed" }</p>
                <pre translate="no">{ row.typed.replace('\n', " ⏎ ") }</pre>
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
    href: String,
}

/// Comparing the students themselves would read every printout in the class at each draw.
impl PartialEq for StudentRowProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.student, &other.student) && self.href == other.href
    }
}

#[component]
fn StudentRow(StudentRowProps { student, href }: &StudentRowProps) -> Html {
    let cell = |((heading, _), marks): ((&'static str, u32), String)| {
        html! { <td data-heading={heading}>{ if marks.is_empty() { "–".into() } else { marks } }</td> }
    };
    html! {
        <tr class={student.needs_a_look().then_some("needs-a-look")}>
            <td><a href={href.clone()} translate="no">{ student.results.label() }</a></td>
            <td data-heading="Cases">{ student.standing() }</td>
            { for student.pack.mark_columns().into_iter().zip(student.mark_cells()).map(cell) }
            <td>{ student.note() }{ " " }<span class="note">{ student.results.how_it_was_run() }</span></td>
        </tr>
    }
}

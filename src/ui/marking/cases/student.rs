//! One student of a class: their name, their marks, and their cases.

use std::rc::Rc;

use marking::{Part, Student};
use pages::cases::{Action, Edit, State, View};
use yew::prelude::*;

use super::{href, row::CaseTable};
use crate::ui::kit::{Button, Disclosure, Field, Form, Icon, alert, select, text_table};

#[derive(PartialEq, Properties)]
pub struct StudentViewProps {
    pub student: Rc<Student>,
    pub links: Html,
    pub refusal: Option<String>,
    pub dispatch: Callback<Action>,
    /// The summary of their cases.
    pub children: Html,
}

#[component]
pub fn StudentView(StudentViewProps { student, links, refusal, dispatch, children }: &StudentViewProps) -> Html {
    let name = use_state_eq(|| student.results.name.clone());
    let label = student.results.label();
    let on_edit = dispatch.reform(move |edit| Action::Edit(label.clone(), edit));
    let typed = (*name).clone();
    let rename = on_edit.reform(move |()| Edit::Rename(typed.clone()));
    let remove = on_edit.reform(|()| Edit::Remove);
    let on_choose = on_edit.reform(|(index, choice)| Edit::Choose(index, choice));
    let columns = student.pack.mark_columns().into_iter().zip(student.mark_cells());
    let marks = columns.map(|((part, most), marks)| vec![part.into(), marks, most.to_string()]);
    let share = |&part: &Part| {
        let shares = (0..=100).rev().step_by(5).map(|share| (Some(share), format!("{share}%")));
        let options = [(None, "By the cases".into())].into_iter().chain(shares);
        let on_choose = on_edit.reform(move |share| Edit::Give(part, share));
        select(part.name(), options, student.results.given.get(&part).copied(), on_choose)
    };
    let wants_marks = student.needs_a_look() && student.next_to_settle().is_none();
    html! {
        <>
            <div class="row seeds"><h2 translate="no">{ student.results.label() }</h2>{ links.clone() }</div>
            { children.clone() }
            <p class="note">{ student.results.how_it_was_run() }</p>
            { text_table("Marks", &["Part", "Marks", "Out of"], marks) }
            <Disclosure title="Give marks yourself" starts_open={wants_marks || !student.results.given.is_empty()}>
                <div class="row parts">{ for student.pack.marker().parts().iter().map(share) }</div>
            </Disclosure>
            <Disclosure title="Rename or remove">
                <Form class="row parts" on_submit={rename}>
                    <Field id="name" label="Name" value={(*name).clone()} on_input={name.setter().to_callback()} />
                    <Button label="Rename" />
                    <Button label="Remove" quiet={Icon::DELETE} on_press={remove} />
                </Form>
                { alert(refusal.clone()) }
            </Disclosure>
            <CaseTable pack={student.pack.clone()} on_enter={None::<Callback<_>>} {on_choose} />
        </>
    }
}

/// The ways back to the class, and on to the next student by name.
pub fn links(state: &State) -> Html {
    let views = state.class.iter().map(|student| View::Student(student.results.label()));
    let next = views.skip_while(|view| *view != state.view).nth(1);
    html! {
        <>
            <a href={href(&state.link(&View::Class))}>{ "Back to the class" }</a>
            if let Some(next) = next {
                <a href={href(&state.link(&next))}>{ "Next student" }</a>
            }
        </>
    }
}

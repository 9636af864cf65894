//! A teacher's classes: their names, and the replies that are not on them.

use games::list_run::{homework::Try, register::Pupil};
use pages::class::{Action, Class};
use text::quoted;
use yew::prelude::*;

use crate::ui::kit::{Button, Field, Icon, TextBox, select};

/// So many replies are asked about at a time.
const MOST_TO_PLACE: usize = 5;

pub fn class_choice(class: &Class, dispatch: &Callback<Action>) -> Html {
    let options =
        (0..).zip(class.registers.iter()).map(|(index, register)| (Some(register.id), Class::title(register, index)));
    let shown = class.register().map(|register| register.id);
    html! {
        if class.registers.len() > 1 {
            { select("Class", options, shown, dispatch.reform(Action::ShowClass)) }
        }
    }
}

pub fn names(class: &Class, dispatch: &Callback<Action>) -> Html {
    let register = class.register().cloned().unwrap_or_default();
    let on_names = dispatch.reform(Action::SetNames);
    html! {
        <section class="card stack">
            <h2>{ "Your class" }</h2>
            <TextBox id="names" label="Names" text={std::rc::Rc::new(register.names)} on_edit={on_names} />
            <p class="note">{ "One to a line. They stay on this device, and never go in a link." }</p>
            if class.register().is_some() {
                <div class="row parts">
                    <Field
                        id="class-name"
                        label="Class name"
                        value={register.name}
                        on_input={dispatch.reform(Action::NameClass)}
                    />
                    <Button label="Add a class" quiet={Icon::ADD} on_press={dispatch.reform(|()| Action::AddClass)} />
                    <Button
                        label="Delete this class"
                        quiet={Icon::DELETE}
                        is_single=true
                        on_press={dispatch.reform(|()| Action::DeleteClass)}
                    />
                </div>
            }
        </section>
    }
}

pub fn to_place(class: &Class, dispatch: &Callback<Action>) -> Html {
    let waiting = class.to_place();
    let question = |one: &&Try| html! { <div key={one.reply.run_key()}>{ whose(class, one, dispatch) }</div> };
    html! {
        if !waiting.is_empty() {
            <section class="card stack">
                <h2>{ format!("Not on the register: {}", waiting.len()) }</h2>
                <div class="row parts">{ for waiting.iter().take(MOST_TO_PLACE).map(question) }</div>
            </section>
        }
    }
}

/// The choice of the pupil whose reply this is.
pub fn whose(class: &Class, one: &Try, dispatch: &Callback<Action>) -> Html {
    let reply = one.reply.clone();
    let label = format!("Who is {}? {}, {}", quoted(&reply.pupil), reply.list_name, reply.score());
    let pupils = (0..).zip(class.registers.iter()).flat_map(|(index, register)| {
        let of_class =
            if class.registers.len() > 1 { format!(", {}", Class::title(register, index)) } else { String::new() };
        register.pupils().into_iter().map(move |pupil| (Some(pupil.clone()), pupil.name + &of_class))
    });
    let on_choose = dispatch.reform(move |pupil: Option<Pupil>| Action::Place(reply.clone().into(), pupil));
    select(label, [(None, "Choose a pupil".into())].into_iter().chain(pupils), one.pupil.clone(), on_choose)
}

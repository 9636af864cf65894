//! Controls that choose one of a few values.

use pages::workbook::Workbook;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Button, input_of};

/// A row of radio buttons. Each option is a value, and what to call it.
pub fn radios<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, &'static str)>,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    radio_row(&Choices::of(label.into(), options, &chosen, on_choose))
}

/// A drop-down list. Each option is a value, and what to call it.
pub fn select<T: Clone + PartialEq + 'static>(
    label: impl Into<AttrValue>,
    options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    html! { <Select ..Choices::of(label.into(), options, &chosen, on_choose) /> }
}

/// Options by their places, so that one body serves every type of value.
#[derive(PartialEq, Properties)]
struct Choices {
    label: AttrValue,
    names: Vec<AttrValue>,
    chosen: Option<usize>,
    on_choose: Callback<usize>,
}

impl Choices {
    fn of<T: Clone + PartialEq + 'static>(
        label: AttrValue,
        options: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
        chosen: &T,
        on_choose: Callback<T>,
    ) -> Self {
        let (values, names): (Vec<T>, _) = options.into_iter().map(|(value, name)| (value, name.into())).unzip();
        let chosen = values.iter().position(|value| value == chosen);
        let on_choose =
            Callback::from(move |place: usize| values.get(place).cloned().map_or((), |value| on_choose.emit(value)));
        Self { label, names, chosen, on_choose }
    }
}

fn radio_row(Choices { label, names, chosen, on_choose }: &Choices) -> Html {
    let radio = |(place, name): (usize, &AttrValue)| {
        let onchange = on_choose.reform(move |_| place);
        html! {
            <label><input type="radio" name={label} checked={*chosen == Some(place)} {onchange} />{ name }</label>
        }
    };
    html! {
        <fieldset class="radios">
            <legend>{ label }</legend>
            <div>{ for names.iter().enumerate().map(radio) }</div>
        </fieldset>
    }
}

#[component]
fn Select(&Choices { ref label, ref names, chosen, ref on_choose }: &Choices) -> Html {
    let id = AttrValue::from(label.replace(' ', "-"));
    let list = use_node_ref();
    // Once the user has chosen, the browser no longer heeds an option's `selected`.
    let shown = list.clone();
    use_effect(move || {
        if let (Some(list), Some(place)) = (shown.cast::<HtmlSelectElement>(), chosen) {
            list.set_selected_index(place as i32);
        }
    });
    let place_of = |event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize;
    html! {
        <div class="field">
            <label for={&id}>{ label }</label>
            <select ref={list} {id} onchange={on_choose.reform(place_of)}>
                { for names.iter().map(|name| html! { <option>{ name }</option> }) }
            </select>
        </div>
    }
}

pub fn switch(label: &'static str, checked: bool, on_switch: impl Into<Callback<bool>>) -> Html {
    let onchange = on_switch.into().reform(|event: Event| input_of(&event).checked());
    html! {
        <label class="switch"><input type="checkbox" role="switch" {checked} {onchange} />{ label }</label>
    }
}

/// As a [`switch`], for saying what is so rather than for turning something on.
pub fn checkbox(label: &'static str, checked: bool, on_switch: impl Into<Callback<bool>>) -> Html {
    let onchange = on_switch.into().reform(|event: Event| input_of(&event).checked());
    html! { <label class="checkbox"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

pub fn sheet_choice(workbook: &Workbook, on_choose: Callback<usize>) -> Html {
    select("Sheet", workbook.sheets.iter().map(|sheet| sheet.name.clone()).enumerate(), workbook.shown(), on_choose)
}

/// A question that stays until one of two answers is pressed.
pub fn question<T: Clone + 'static>(text: String, answers: [(&'static str, T); 2], on_answer: Callback<T>) -> Html {
    let button = |(label, answer): (&'static str, T)| {
        html! { <Button {label} is_single=true on_press={on_answer.reform(move |()| answer.clone())} /> }
    };
    html! {
        <div class="row doubt" role="group" aria-labelledby="doubt">
            <p id="doubt">{ text }</p>{ for answers.map(button) }
        </div>
    }
}

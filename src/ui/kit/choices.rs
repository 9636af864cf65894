//! Controls that choose one of a few values.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::input_of;
use crate::app::workbook::Workbook;

#[derive(PartialEq, Properties)]
pub struct RadiosProps<T: PartialEq> {
    pub label: &'static str,
    /// Each value, with what to call it.
    pub options: Vec<(T, &'static str)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A row of radio buttons.
#[component]
pub fn Radios<T: Copy + PartialEq + 'static>(
    RadiosProps { label, options, chosen, on_choose }: &RadiosProps<T>,
) -> Html {
    let radios = options.iter().map(|&(value, text)| {
        let onchange = on_choose.reform(move |_| value);
        html! { <label><input type="radio" name={*label} checked={value == *chosen} {onchange} />{ text }</label> }
    });
    html! { <fieldset class="radios"><legend>{ *label }</legend><div>{ for radios }</div></fieldset> }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    pub label: &'static str,
    /// Each value, with what to call it.
    pub options: Vec<(T, AttrValue)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A drop-down list.
#[component]
pub fn Select<T: Clone + PartialEq + 'static>(
    SelectProps { label, options, chosen, on_choose }: &SelectProps<T>,
) -> Html {
    let id = AttrValue::from(label.replace(' ', "-"));
    let list = use_node_ref();
    // Once the user has chosen, the browser no longer heeds an option's `selected`.
    let shown = list.clone();
    let index = options.iter().position(|(value, _)| value == chosen);
    use_effect(move || {
        if let (Some(list), Some(index)) = (shown.cast::<HtmlSelectElement>(), index) {
            list.set_selected_index(index as i32);
        }
    });
    let items = options.iter().map(|(_, text)| html! { <option>{ text }</option> });
    let options = options.clone();
    let on_choose = on_choose.clone();
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some((value, _)) = options.get(index as usize) {
            on_choose.emit(value.clone());
        }
    };
    html! {
        <div class="field">
            <label for={&id}>{ *label }</label>
            <select ref={list} {id} {onchange}>{ for items }</select>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: &'static str,
    pub is_on: bool,
    pub on_switch: Callback<bool>,
}

#[component]
pub fn Switch(SwitchProps { label, is_on, on_switch }: &SwitchProps) -> Html {
    let onchange = on_switch.reform(|event: Event| input_of(&event).checked());
    html! {
        <label class="switch"><input type="checkbox" role="switch" checked={*is_on} {onchange} />{ *label }</label>
    }
}

/// As a [`Switch`], for saying what is so rather than for turning something on.
#[component]
pub fn Checkbox(SwitchProps { label, is_on, on_switch }: &SwitchProps) -> Html {
    let onchange = on_switch.reform(|event: Event| input_of(&event).checked());
    html! { <label class="checkbox"><input type="checkbox" checked={*is_on} {onchange} />{ *label }</label> }
}

pub fn sheet_choice(workbook: &Workbook, on_choose: Callback<usize>) -> Html {
    let options: Vec<(usize, AttrValue)> =
        (0..).zip(workbook.sheets.iter().map(|sheet| sheet.name.clone().into())).collect();
    html! { <Select<usize> label="Sheet" {options} chosen={workbook.shown()} {on_choose} /> }
}

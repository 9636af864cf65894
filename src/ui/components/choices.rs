//! Controls that choose one of a few values.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::input_of;

#[derive(PartialEq, Properties)]
pub struct ChoiceProps<T: PartialEq> {
    pub label: &'static str,
    /// Each value, with what to call it.
    pub options: Vec<(T, &'static str)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A row of radio buttons.
#[component]
pub fn Radios<T: Copy + PartialEq + 'static>(
    ChoiceProps { label, options, chosen, on_choose }: &ChoiceProps<T>,
) -> Html {
    let radios = options.iter().map(|&(value, text)| {
        let onchange = on_choose.reform(move |_| value);
        html! { <label><input type="radio" name={*label} checked={value == *chosen} {onchange} />{ text }</label> }
    });
    html! { <fieldset class="radios"><legend>{ *label }</legend><div>{ for radios }</div></fieldset> }
}

/// A drop-down list.
#[component]
pub fn Select<T: Copy + PartialEq + 'static>(
    ChoiceProps { label, options, chosen, on_choose }: &ChoiceProps<T>,
) -> Html {
    let id = AttrValue::from(label.replace(' ', "-"));
    let items = options.iter().map(|(value, text)| html! { <option selected={value == chosen}>{ *text }</option> });
    let (options, on_choose) = (options.clone(), on_choose.clone());
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(&(value, _)) = options.get(index as usize) {
            on_choose.emit(value);
        }
    };
    html! {
        <div class="field">
            <label for={&id}>{ *label }</label>
            <select {id} {onchange}>{ for items }</select>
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

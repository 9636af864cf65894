//! A text box that stays quick whatever the size of its text, by showing only its start.

mod excerpt;

use std::rc::Rc;

use text::HEAVY_BYTES;
use yew::prelude::*;

use self::excerpt::Excerpt;
use crate::browser::strings;

#[derive(PartialEq, Properties)]
pub struct TextBoxProps {
    /// Ties the label to the box.
    pub id: AttrValue,
    pub label: AttrValue,
    pub text: Rc<String>,
    #[prop_or_default]
    pub is_invalid: bool,
    /// `None` for a read-only box.
    #[prop_or_default]
    pub on_edit: Option<Callback<Rc<String>>>,
    #[prop_or_default]
    pub node_ref: Option<NodeRef>,
}

#[component]
pub fn TextBox(TextBoxProps { id, label, text, is_invalid, on_edit, node_ref }: &TextBoxProps) -> Html {
    let last_edit = use_state(|| None::<Excerpt>);
    let own = (*last_edit).clone().filter(|edit| Rc::ptr_eq(&edit.whole, text));
    let excerpt = own.unwrap_or_else(|| Excerpt::of(text.clone()));
    let value = excerpt.shown();

    let edit = on_edit.as_ref().map(|on_edit| {
        on_edit.reform(move |value: String| {
            let edited = excerpt.edited(value);
            last_edit.set(Some(edited.clone()));
            edited.whole
        })
    });
    let oninput = edit.as_ref().map(|edit| edit.reform(|event: InputEvent| strings::of_text_area(&event)));
    let onpaste = edit.map(|edit| {
        move |event: Event| {
            // Laying out a large paste would take seconds, so the box never gets it.
            if let Some(value) = strings::after_paste(&event, HEAVY_BYTES) {
                event.prevent_default();
                edit.emit(value);
            }
        }
    });
    html! {
        <div class="field">
            <label for={id}>{ label }</label>
            <textarea
                ref={node_ref.clone().unwrap_or_default()}
                {id}
                {value}
                readonly={on_edit.is_none()}
                aria-invalid={is_invalid.then_some("true")}
                autocapitalize="off"
                autocorrect="off"
                spellcheck="false"
                translate="no"
                {oninput}
                {onpaste}
            />
        </div>
    }
}

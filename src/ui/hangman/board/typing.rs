//! An element that takes typing without showing it, from plain keys, dead keys and input methods alike.

use gloo::events::EventListener;
use web_sys::{Element, HtmlInputElement, Node};
use yew::prelude::*;

use crate::{
    browser::{device, focus},
    ui::{hooks::use_guard, kit::input_of},
};

pub enum Typed {
    Text(String),
    Enter,
    Backspace,
}

#[derive(PartialEq, Properties)]
pub struct TypingAreaProps {
    pub name: &'static str,
    pub class: &'static str,
    #[prop_or_default]
    pub style: Option<AttrValue>,
    pub dir: &'static str,
    /// Whether its letters may need an input method, which only starts in a text field.
    pub wants_field: bool,
    /// Whether a touch screen has no other keys for them, and so must raise its own.
    #[prop_or_default]
    pub raises_keyboard: bool,
    pub on_typed: Callback<Typed>,
    pub node_ref: NodeRef,
    pub children: Html,
}

/// It holds an unseen field, which is emptied as soon as anything has been composed in it.
#[component]
pub fn TypingArea(props: &TypingAreaProps) -> Html {
    let field = use_node_ref();
    let wants_field = props.wants_field;
    let take = use_callback(props.on_typed.clone(), |input: HtmlInputElement, on_typed| {
        let text = input.value();
        input.set_value("");
        if !text.trim().is_empty() {
            on_typed.emit(Typed::Text(text.trim().into()));
        }
    });
    // Yew has no attribute for this event.
    use_guard((field.clone(), take.clone()), |(field, take)| {
        let take = take.clone();
        field.get().map(|field| EventListener::new(&field, "compositionend", move |event| take.emit(input_of(event))))
    });
    let oninput = move |event: InputEvent| {
        if !event.is_composing() {
            take.emit(input_of(&event));
        }
    };
    let onkeydown = {
        let field = field.clone();
        let on_typed = props.on_typed.clone();
        move |event: KeyboardEvent| match typed_by(&event) {
            // Enter on one of the keys inside presses that key.
            Some(Typed::Enter)
                if event.target_dyn_into::<Element>().is_some_and(|target| target.tag_name() == "BUTTON") => {}
            Some(typed) => {
                event.prevent_default();
                on_typed.emit(typed);
            }
            None if matches!(event.key().as_str(), "Dead" | "Process" | "Compose") => focus::on(&field),
            None if event.repeat() && event.key().chars().count() == 1 => event.prevent_default(),
            None => {}
        }
    };
    let onfocus = {
        let field = field.clone();
        let area = props.node_ref.clone();
        move |event: FocusEvent| {
            if wants_field && event.target_dyn_into::<Node>() == area.get() {
                focus::on(&field);
            }
        }
    };
    html! {
        <div
            ref={&props.node_ref}
            id="turn"
            class={props.class}
            style={props.style.clone()}
            dir={props.dir}
            role="group"
            aria-label={props.name}
            tabindex={if wants_field { "-1" } else { "0" }}
            translate="no"
            {onkeydown}
            {onfocus}
        >
            { props.children.clone() }
            <input
                ref={field}
                class="unseen"
                aria-label="Type here"
                aria-hidden={(!wants_field).then_some("true")}
                tabindex={if wants_field { "0" } else { "-1" }}
                inputmode={(device::has_touch_keyboard() && !props.raises_keyboard).then_some("none")}
                autocomplete="off"
                autocapitalize="off"
                autocorrect="off"
                spellcheck="false"
                {oninput}
            />
        </div>
    }
}

/// What a key types by itself. One that is held down types once, and the browser's shortcuts are left alone.
fn typed_by(event: &KeyboardEvent) -> Option<Typed> {
    // AltGr, which types accented letters, is reported as Ctrl and Alt together.
    let is_shortcut =
        (event.ctrl_key() || event.meta_key() || event.alt_key()) && !event.get_modifier_state("AltGraph");
    // Browsers give this code to a key that an input method has taken.
    if is_shortcut || event.is_composing() || event.key_code() == 229 {
        return None;
    }
    match event.key() {
        key if key == "Enter" => Some(Typed::Enter),
        key if key == "Backspace" => Some(Typed::Backspace),
        key => (key.chars().count() == 1 && !event.repeat()).then_some(Typed::Text(key)),
    }
}

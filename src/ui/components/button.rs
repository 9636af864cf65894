//! Buttons.

use yew::prelude::*;

#[must_use]
#[derive(Default)]
pub struct Button {
    text: AttrValue,
    /// There is none for the button that submits a form.
    action: Option<Callback<()>>,
    class: Option<&'static str>,
    id: Option<AttrValue>,
    name: Option<AttrValue>,
    is_disabled: bool,
    pressed: Option<bool>,
    expanded: Option<bool>,
    tabindex: Option<&'static str>,
}

pub fn button(text: &str, action: Callback<()>) -> Button {
    Button { text: text.to_string().into(), action: Some(action), ..Button::default() }
}

/// The button that submits the form that it is in.
pub fn submit(text: &'static str) -> Button {
    Button { text: text.into(), ..Button::default() }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    /// Marks the screen's one main action.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn id(self, id: &str) -> Self {
        Self { id: Some(id.to_string().into()), ..self }
    }

    /// A fuller name for assistive technology. It should include the visible text.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// A disabled button does nothing but can still be focused, so the focus is not lost when it becomes so.
    pub fn disabled(self, is_disabled: bool) -> Self {
        Self { is_disabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    /// Whether Tab stops here, for buttons in a group that has other keys to reach them.
    pub fn tab_stop(self, is_stop: bool) -> Self {
        Self { tabindex: Some(if is_stop { "0" } else { "-1" }), ..self }
    }

    pub fn html(self) -> Html {
        let word = |state: bool| if state { "true" } else { "false" };
        html! {
            <button
                type={if self.action.is_some() { "button" } else { "submit" }}
                id={self.id}
                class={self.class}
                tabindex={self.tabindex}
                aria-label={self.name}
                aria-disabled={self.is_disabled.then_some("true")}
                aria-pressed={self.pressed.map(word)}
                aria-expanded={self.expanded.map(word)}
                onclick={self.action.filter(|_| !self.is_disabled).map(|action| action.reform(|_| ()))}
            >
                { self.text }
            </button>
        }
    }
}

//! Buttons.

use yew::prelude::*;

use super::when;
use crate::browser::pointer;

/// A button in the making. It is boxed so that each step passes on a pointer, which makes for far less code.
#[must_use]
pub struct Button(Box<Parts>);

#[derive(Default)]
struct Parts {
    text: AttrValue,
    /// There is none for the button that submits a form.
    action: Option<Callback<()>>,
    class: Option<&'static str>,
    id: Option<AttrValue>,
    name: Option<AttrValue>,
    is_disabled: bool,
    is_single: bool,
    pressed: Option<bool>,
    expanded: Option<bool>,
    tabindex: Option<&'static str>,
}

pub fn button(text: &str, action: Callback<()>) -> Button {
    Button(Box::new(Parts { text: text.to_string().into(), action: Some(action), ..Parts::default() }))
}

/// The button that submits the form that it is in.
pub fn submit(text: &'static str) -> Button {
    Button(Box::new(Parts { text: text.into(), ..Parts::default() }))
}

impl Button {
    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = Some(class);
        self
    }

    /// Marks the screen's one main action.
    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn id(mut self, id: &str) -> Self {
        self.0.id = Some(id.to_string().into());
        self
    }

    /// A fuller name for assistive technology. It should include the visible text.
    pub fn named(mut self, name: String) -> Self {
        self.0.name = Some(name.into());
        self
    }

    /// A disabled button does nothing but can still be focused, so the focus is not lost when it becomes so.
    pub fn disabled(mut self, is_disabled: bool) -> Self {
        self.0.is_disabled = is_disabled;
        self
    }

    /// Makes a double click count as one, where doing it twice would cost something.
    pub fn single(mut self) -> Self {
        self.0.is_single = true;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn expanded(mut self, expanded: bool) -> Self {
        self.0.expanded = Some(expanded);
        self
    }

    /// Whether Tab stops here, for buttons in a group that has other keys to reach them.
    pub fn tab_stop(mut self, is_stop: bool) -> Self {
        self.0.tabindex = Some(if is_stop { "0" } else { "-1" });
        self
    }

    pub fn html(self) -> Html {
        let parts = *self.0;
        let is_meant = move |event: MouseEvent| {
            let is_slip = pointer::is_stray(&event) || (parts.is_single && pointer::is_second_click(&event));
            (!is_slip).then_some(())
        };
        let word = |state: bool| if state { "true" } else { "false" };
        html! {
            <button
                type={if parts.action.is_some() { "button" } else { "submit" }}
                id={parts.id}
                class={parts.class}
                tabindex={parts.tabindex}
                aria-label={parts.name}
                aria-disabled={parts.is_disabled.then_some("true")}
                aria-pressed={parts.pressed.map(word)}
                aria-expanded={parts.expanded.map(word)}
                onclick={parts.action.filter(|_| !parts.is_disabled).map(|action| when(action, is_meant))}
            >
                { parts.text }
            </button>
        }
    }
}

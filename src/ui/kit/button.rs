//! The button that every page uses, in three weights.
//!
//! One on a screen has the class `primary`, and is filled. A few plain ones are outlined. The rest are `quiet`.

use yew::prelude::*;

use super::Icon;
use crate::browser::{focus, pointer};

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    /// `None` for the button that submits a form.
    #[prop_or_default]
    pub on_press: Option<Callback<()>>,
    #[prop_or_default]
    pub class: Option<&'static str>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Makes it this icon and its label, with no box.
    #[prop_or_default]
    pub quiet: Option<Icon>,
    /// A fuller name for assistive technology. It should include the label.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// A disabled button does nothing but can still be focused, so the focus is not lost when it becomes so.
    #[prop_or_default]
    pub is_disabled: bool,
    /// Makes a double click count as one, where doing it twice would cost something.
    #[prop_or_default]
    pub is_single: bool,
    /// False for a button in a group that has other keys to reach it.
    #[prop_or(true)]
    pub is_tab_stop: bool,
    /// Whether it takes the focus as it appears.
    #[prop_or_default]
    pub takes_focus: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    #[prop_or_default]
    pub node_ref: Option<NodeRef>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let own_ref = use_node_ref();
    let node_ref = props.node_ref.clone().unwrap_or(own_ref);
    use_effect_with((props.takes_focus, node_ref.clone()), |(takes_focus, button)| {
        if *takes_focus {
            focus::on(button);
        }
    });

    let is_single = props.is_single;
    let onclick = props.on_press.clone().filter(|_| !props.is_disabled).map(|on_press| {
        move |event: MouseEvent| {
            if !(is_single && pointer::is_second_click(&event)) {
                on_press.emit(());
            }
        }
    });
    let word = |state: bool| if state { "true" } else { "false" };
    html! {
        <button
            ref={node_ref}
            type={if props.on_press.is_some() { "button" } else { "submit" }}
            class={props.class.or(props.quiet.map(|_| "quiet"))}
            tabindex={(!props.is_tab_stop).then_some("-1")}
            aria-label={props.name.clone()}
            aria-disabled={props.is_disabled.then_some("true")}
            aria-pressed={props.pressed.map(word)}
            aria-expanded={props.expanded.map(word)}
            {onclick}
        >
            { props.icon.or(props.quiet).map(Icon::draw) }
            { &props.label }
        </button>
    }
}

/// What to give a button so that it takes an action on some item, as "Delete" does on the list beside it.
pub fn press<T: Clone + 'static, Action: 'static>(
    dispatch: &Callback<Action>,
    action: fn(T) -> Action,
    item: &T,
) -> Callback<()> {
    let item = item.clone();
    dispatch.reform(move |()| action(item.clone()))
}

/// A quiet button in a row of a list. A screen reader hears its `subject` too, as in "Delete Week 3".
pub fn item_button(label: &'static str, icon: Icon, subject: &str, on_press: Callback<()>) -> Html {
    html! { <Button {label} quiet={icon} name={format!("{label} {subject}")} is_single=true {on_press} /> }
}

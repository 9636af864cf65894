//! A panel that opens.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DisclosureProps {
    pub title: &'static str,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// Options that wait behind their title. They stay off the page until it is first opened, so they cost no drawing.
#[component]
pub fn Disclosure(DisclosureProps { title, starts_open, children }: &DisclosureProps) -> Html {
    let starts_open = *use_state(|| *starts_open);
    let has_opened = use_state_eq(|| starts_open);
    let ontoggle = use_callback(has_opened.setter(), |_: Event, has_opened| has_opened.set(true));
    html! {
        <details open={starts_open} {ontoggle}>
            <summary>{ *title }</summary>
            if *has_opened {
                <div class="stack">{ children }</div>
            }
        </details>
    }
}

//! A panel that opens.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DisclosureProps {
    pub title: &'static str,
    /// It opens by itself when this is first true.
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// Options that wait behind their title. They stay off the page until it is first opened, so they cost no drawing.
#[component]
pub fn Disclosure(DisclosureProps { title, starts_open, children }: &DisclosureProps) -> Html {
    // It never closes by itself, as the user may be in the middle of a correction.
    let was_wanted = use_mut_ref(|| false);
    *was_wanted.borrow_mut() |= *starts_open;
    let starts_open = *was_wanted.borrow();
    let has_opened = use_state_eq(|| false);
    let ontoggle = use_callback(has_opened.setter(), |_: Event, has_opened| has_opened.set(true));
    html! {
        <details open={starts_open} {ontoggle}>
            <summary>{ *title }</summary>
            if *has_opened || starts_open {
                <div class="stack">{ children }</div>
            }
        </details>
    }
}

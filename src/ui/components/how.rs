use yew::prelude::*;

use super::{Button, Part};
use crate::{browser::focus, games::subject::Subject, site};

#[derive(Clone, PartialEq, Properties)]
pub struct HowItWorksProps {
    /// It is called only while the panel is open, and again only when it is a new callback.
    pub subject: Callback<(), Subject>,
}

/// The panel that steps through a program's algorithm.
#[component]
pub fn HowItWorks(HowItWorksProps { subject }: &HowItWorksProps) -> Html {
    let (is_open, panel) = (use_state(|| false), use_node_ref());
    let toggle = use_callback(is_open.clone(), |(), is_open| is_open.set(!**is_open));
    let on_ready = use_callback(panel.clone(), |(), panel| focus::scroll_to(panel));
    let input = use_memo(is_open.then(|| subject.clone()), |subject| {
        subject.as_ref().map(|subject| AttrValue::from(subject.emit(()).0))
    });
    html! {
        <section ref={panel} class="how">
            <h2><Button label="How it works" expanded={*is_open} on_press={toggle} /></h2>
            if let Some(input) = &*input {
                <Part name={site::STEPPER} {input} {on_ready} />
            }
        </section>
    }
}

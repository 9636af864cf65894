//! "How it works", which opens a panel of steps under any program.

pub mod code;
mod controls;
pub mod flowchart;
mod follower;
mod presentation;
pub mod step;
mod stepper;
pub mod table;
mod takeaways;

use std::rc::Rc;

use lessons::Lesson;
use pages::Link;
use yew::prelude::*;

use self::stepper::Stepper;
use super::kit::Button;
use crate::browser::{address, focus};

#[derive(Clone, PartialEq, Properties)]
pub struct HowItWorksProps {
    /// Makes the lesson for a chart's name. It is called only while the panel is open, and again only when it is a new
    /// callback or the chart changes.
    pub lesson: Callback<AttrValue, Lesson>,
}

#[component]
pub fn HowItWorks(HowItWorksProps { lesson }: &HowItWorksProps) -> Html {
    // A link that names a step opens the panel, which starts from that link only the first time.
    let opening = use_state(|| Some(Rc::new(address::link())).filter(|link| link.is_to_a_step()));
    let toggle = use_callback(opening.clone(), |(), opening| opening.set(opening.is_none().then(Rc::<Link>::default)));
    let on_leave_link = opening.setter().to_callback().reform(|()| Some(Rc::default()));
    let panel = use_node_ref();
    use_effect_with((opening.is_some(), panel.clone()), |(is_open, panel)| {
        if *is_open {
            focus::scroll_to(panel);
        }
    });
    html! {
        <section ref={panel} class="how">
            <h2><Button label="How it works" expanded={opening.is_some()} on_press={toggle} /></h2>
            if let Some(opening) = &*opening {
                <Stepper key={opening.is_to_a_step().to_string()} {lesson} {opening} {on_leave_link} />
            }
        </section>
    }
}

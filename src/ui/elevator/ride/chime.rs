//! The switch that has the elevator ring at each stop.

use yew::prelude::*;

use crate::{browser::device::Chime, ui::kit::switch};

#[derive(PartialEq, Eq, Properties)]
pub struct ChimeSwitchProps {
    /// The bell rings each time that this rises.
    pub arrivals: usize,
}

#[component]
pub fn ChimeSwitch(&ChimeSwitchProps { arrivals }: &ChimeSwitchProps) -> Html {
    let chime = use_state(|| None::<Chime>);
    {
        let chime = chime.clone();
        use_effect_with(arrivals, move |&arrivals| {
            if arrivals > 0 && chime.as_ref().is_some_and(|chime| chime.ring().is_err()) {
                chime.set(None);
            }
        });
    }
    let is_on = chime.is_some();
    html! {
        { switch("Chime", is_on, move |is_on: bool| chime.set(if is_on { Chime::new() } else { None })) }
    }
}

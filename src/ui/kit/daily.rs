//! A daily puzzle's result, to copy.

use pages::copy_outcome;
use text::counted;
use yew::prelude::*;

use super::{Button, Icon};
use crate::browser::{address, device};

#[derive(PartialEq, Properties)]
pub struct DailyResultProps {
    /// It must give nothing away.
    pub result: AttrValue,
    /// The days in a row that were solved.
    pub streak: usize,
    /// Where the puzzle of the day is.
    pub fragment: AttrValue,
    /// Where to go next.
    #[prop_or_default]
    pub children: Html,
}

/// The end of a daily puzzle, with a result that can be passed on.
#[component]
pub fn DailyResult(&DailyResultProps { ref result, streak, ref fragment, ref children }: &DailyResultProps) -> Html {
    let copied = use_state(|| None);
    let days = if streak > 1 { format!("Streak: {}\n", counted(streak, "day")) } else { String::new() };
    let text = format!("{result}\n{days}{}", address::absolute(fragment));
    let copy = {
        let text = text.clone();
        let on_copied = copied.setter().to_callback().reform(Some);
        move |()| device::copy(&text, on_copied.clone())
    };
    html! {
        <div class="stack daily">
            <div class="row"><Button label="Copy result" icon={Icon::COPY} on_press={copy} />{ children.clone() }</div>
            <p class="note" aria-live="polite">{ copied.map_or("There is a new puzzle tomorrow.", copy_outcome) }</p>
            if copied.is_some() {
                <p class="result" translate="no">{ text }</p>
            }
        </div>
    }
}

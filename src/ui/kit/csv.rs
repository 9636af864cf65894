//! The button that exports a CSV. The browser's language is only a guess at what the spreadsheet expects.

use pages::preferences::SeparatorChoice;
use yew::prelude::*;

use super::{Button, Icon};
use crate::{browser::device, ui::hooks::use_page};

#[derive(PartialEq, Properties)]
pub struct CsvButtonProps {
    pub label: &'static str,
    #[prop_or_default]
    pub is_next_step: bool,
    /// Takes what is to stand between the cells.
    pub on_export: Callback<&'static str>,
}

/// Once it has been pressed, it offers the other separator, and remembers that if it is chosen.
#[component]
pub fn CsvButton(&CsvButtonProps { label, is_next_step, ref on_export }: &CsvButtonProps) -> Html {
    let (choice, on_choose) = use_page(SeparatorChoice::open);
    let was_pressed = use_state_eq(|| false);
    let separator = choice.0.unwrap_or_else(device::csv_separator);
    let (other, offer) = if separator == "," { (";", "Use semicolons") } else { (",", "Use commas") };
    let export = on_export.reform(move |()| separator);
    let on_press = was_pressed.setter().to_callback().reform(move |()| {
        export.emit(());
        true
    });
    let switch = on_export.reform(move |()| {
        on_choose.emit(other);
        other
    });
    html! {
        <>
            <Button {label} quiet={Icon::DOWNLOAD} class={is_next_step.then_some("primary")} {on_press} />
            if *was_pressed {
                <p class="note">{ "All in one column?" }</p>
                <Button label={offer} quiet={Icon::SWAP} is_single=true on_press={switch} />
            }
        </>
    }
}

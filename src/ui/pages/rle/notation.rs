use yew::prelude::*;

use crate::{
    games::rle::Notation,
    ui::components::{Disclosure, Radios},
};

#[derive(PartialEq, Properties)]
pub struct NotationOptionsProps {
    pub notation: Notation,
    pub on_change: Callback<Notation>,
}

#[component]
pub fn NotationOptions(&NotationOptionsProps { notation, ref on_change }: &NotationOptionsProps) -> Html {
    html! {
        <Disclosure title="Notation" starts_open={notation != Notation::default()}>
            <div class="row">
                <Radios<bool>
                    label="Order"
                    options={vec![(false, "Character first"), (true, "Count first")]}
                    chosen={notation.count_first}
                    on_choose={on_change.reform(move |count_first| Notation { count_first, ..notation })}
                />
                <Radios<bool>
                    label="Counts of 1"
                    options={vec![(false, "Written"), (true, "Left out")]}
                    chosen={notation.omit_ones}
                    on_choose={on_change.reform(move |omit_ones| Notation { omit_ones, ..notation })}
                />
            </div>
            <p class="note">
                { "A digit or a backslash in the text is written after a backslash, and a carriage return as \\r, \
                   so any text comes back exactly." }
            </p>
        </Disclosure>
    }
}

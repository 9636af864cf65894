//! How the runs are written.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::rle::session::{Direction, Session},
    rules::rle::{Notation, Scheme, Style},
    ui::{
        hooks::use_focus_rescue,
        kit::{Button, Disclosure, radios},
    },
};

const STYLES: [(Style, &str); 4] =
    [(Style::Plain, "Plain"), (Style::Spaced, "Spaced"), (Style::Pairs, "Pairs"), (Style::Brackets, "Brackets")];
const PLAIN_ESCAPES: &str = "A digit or a backslash in the text is written after a backslash, and a carriage return \
    as \\r, so any text comes back exactly.";
const OTHER_ESCAPES: &str = "A space in the text is written as \\s, a line break as \\n, a tab as \\t, and a comma \
    or a backslash after a backslash, so any text comes back exactly.";

#[derive(PartialEq, Properties)]
pub struct SchemeProps {
    pub scheme: Scheme,
    pub on_change: Callback<Scheme>,
}

#[component]
pub fn StyleOptions(&SchemeProps { scheme, ref on_change }: &SchemeProps) -> Html {
    let order = move |count_first| Scheme { notation: Notation { count_first, ..scheme.notation }, ..scheme };
    html! {
        <div class="row">
            { radios(
                "Style",
                STYLES.to_vec(),
                scheme.style,
                on_change.reform(move |style| Scheme { style, ..scheme }),
            ) }
            { radios(
                "Order",
                vec![(false, "Character first"), (true, "Count first")],
                scheme.notation.count_first,
                on_change.reform(order),
            ) }
        </div>
    }
}

#[component]
pub fn NotationOptions(&SchemeProps { scheme, ref on_change }: &SchemeProps) -> Html {
    let ones = move |omit_ones| Scheme { notation: Notation { omit_ones, ..scheme.notation }, ..scheme };
    html! {
        <Disclosure title="Notation" starts_open={scheme.notation.omit_ones}>
            if scheme.style.can_omit_ones() {
                { radios(
                    "Counts of 1",
                    vec![(false, "Written"), (true, "Left out")],
                    scheme.notation.omit_ones,
                    on_change.reform(ones),
                ) }
            }
            <p class="note">{ if scheme.style == Style::Plain { PLAIN_ESCAPES } else { OTHER_ESCAPES } }</p>
        </Disclosure>
    }
}

#[derive(PartialEq, Properties)]
pub struct SuggestionProps {
    pub session: Rc<Session>,
    pub on_change: Callback<Scheme>,
}

/// Offers a style that looks to suit the input better.
#[component]
pub fn Suggestion(SuggestionProps { session, on_change }: &SuggestionProps) -> Html {
    use_focus_rescue();
    let Some(scheme) = session.suggestion() else { return Html::default() };
    let (sentence, label): (String, String) = match session.direction() {
        Direction::Encode => {
            ("These could be bits or pixels, which exams write in pairs.".into(), "Write it as pairs".into())
        }
        Direction::Decode => {
            (format!("This looks like the {}.", scheme.describe()), format!("Read it as {}", scheme.style.name()))
        }
    };
    html! {
        <div class="row">
            <p class="note">{ sentence }</p>
            <Button label={AttrValue::from(label)} on_press={on_change.reform(move |()| scheme)} />
        </div>
    }
}

//! How the runs are written.

use games::rle::{DecodeError, Notation, Refusal, Scheme, Style};
use pages::rle::converter::{Converter, Direction, Output};
use yew::prelude::*;

use crate::ui::{
    hooks::use_focus_rescue,
    kit::{Button, Disclosure, radios},
};

const STYLES: [(Style, &str); 4] =
    [(Style::Plain, "Plain"), (Style::Spaced, "Spaced"), (Style::Pairs, "Pairs"), (Style::Brackets, "Brackets")];
const PLAIN_ESCAPES: &str = "A digit or a backslash in the text is written after a backslash, and a carriage return \
    as \\r, so any text comes back exactly.";
const OTHER_ESCAPES: &str = "A space in the text is written as \\s, a line break as \\n, a tab as \\t, and a comma \
    or a backslash after a backslash, so any text comes back exactly.";

pub fn options(scheme: Scheme, on_change: &Callback<Scheme>) -> Html {
    let Scheme { style, notation, .. } = scheme;
    let on_style = on_change.reform(move |style| Scheme { style, ..scheme });
    let on_notation = on_change.reform(move |notation| Scheme { notation, ..scheme });
    let on_order = on_notation.reform(move |count_first| Notation { count_first, ..notation });
    let on_ones = on_notation.reform(move |omit_ones| Notation { omit_ones, ..notation });
    let orders = [(false, "Character first"), (true, "Count first")];
    let is_usual = style == Style::Plain && notation == Notation::default();
    html! {
        <Disclosure title="Notation" starts_open={!is_usual}>
            <div class="row">
                { radios("Style", STYLES, style, on_style) }
                { radios("Order", orders, notation.count_first, on_order) }
                if style.can_omit_ones() {
                    { radios("Counts of 1", [(false, "Written"), (true, "Left out")], notation.omit_ones, on_ones) }
                }
            </div>
            <p class="note">{ if style == Style::Plain { PLAIN_ESCAPES } else { OTHER_ESCAPES } }</p>
        </Disclosure>
    }
}

#[derive(PartialEq, Properties)]
pub struct SuggestionProps {
    pub converter: Converter,
    pub on_change: Callback<Scheme>,
}

/// Offers a style that looks to suit the input better.
#[component]
pub fn Suggestion(SuggestionProps { converter, on_change }: &SuggestionProps) -> Html {
    use_focus_rescue();
    let Some(scheme) = converter.suggestion() else { return other_order(converter, on_change) };
    let (sentence, label): (String, String) = match converter.direction {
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

/// The choice that a refusal advises, which is otherwise put away under "Notation".
fn other_order(converter: &Converter, on_change: &Callback<Scheme>) -> Html {
    let (label, count_first) = match &converter.output {
        Output::Refused(Refusal::Decode(DecodeError::StartsWithCount)) => ("Count first", true),
        Output::Refused(Refusal::Decode(DecodeError::EndsWithCount(_))) => ("Character first", false),
        _ => return Html::default(),
    };
    let mut scheme = converter.scheme;
    scheme.notation.count_first = count_first;
    html! { <div class="row"><Button {label} on_press={on_change.reform(move |()| scheme)} /></div> }
}

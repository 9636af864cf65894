//! The word, as far as it has been found.

use games::hangman::Round;
use yew::prelude::*;

use crate::ui::kit::{Place, WordParts, direction};

#[derive(PartialEq, Eq, Properties)]
pub struct SlotsProps {
    pub round: Round,
    #[prop_or_default]
    pub is_given_up: bool,
}

/// A round's word, with an asterisk for each hidden letter. Once the round is over, those are shown and marked.
#[component]
pub fn Slots(SlotsProps { round, is_given_up }: &SlotsProps) -> Html {
    let glyphs = round.word().glyphs();
    let is_over = round.winner().is_some() || *is_given_up;
    let places = glyphs.iter().zip(round.pattern()).map(|(glyph, found)| {
        let (class, text) = match found {
            Some(_) => ("slot", glyph.shown.as_str()),
            None if is_over => ("slot given", glyph.shown.as_str()),
            None => ("slot hidden", "*"),
        };
        Place::of(glyph, || html! { <span {class}>{ text }</span> })
    });
    html! {
        <div
            class="word"
            dir={direction(round.word().as_str())}
            style={format!("--letters:{}", glyphs.len())}
            aria-hidden="true"
            translate="no"
        >
            <WordParts places={places.collect::<Vec<Place>>()} />
        </div>
    }
}

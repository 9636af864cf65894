//! The word, as far as it has been found.

use games::hangman::{Puzzle, Round};
use yew::prelude::*;

use crate::ui::kit::{Place, direction, word_parts};

/// A round's word, with an asterisk for each hidden letter. Once the round is over, those are shown and marked.
pub fn slots(round: &Round, is_given_up: bool) -> Html {
    let glyphs = round.word().glyphs();
    let is_over = round.winner().is_some() || is_given_up;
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
            { word_parts(&places.collect::<Vec<Place>>()) }
        </div>
    }
}

/// The word, over its hint once that has been asked for.
pub fn word_and_hint(puzzle: &Puzzle, hint: &str) -> Html {
    html! {
        <>
            { slots(&puzzle.round, puzzle.is_given_up) }
            <p class="definition" aria-live="polite" dir="auto" translate="no">
                { puzzle.shown_hint(hint).unwrap_or_default() }
            </p>
        </>
    }
}

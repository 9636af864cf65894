//! The letters of a word or a phrase, side by side.

use games::words::Glyph;
use text::is_right_to_left;
use yew::prelude::*;

pub enum Place {
    Letter(Html),
    /// A space or a piece of punctuation.
    Gap(String),
}

impl Place {
    /// The place of `glyph`, which `draw` fills if it is a letter.
    pub fn of(glyph: &Glyph, draw: impl FnOnce() -> Html) -> Self {
        if glyph.letter.is_some() { Self::Letter(draw()) } else { Self::Gap(glyph.shown.clone()) }
    }
}

/// The `dir` of an element whose letters each have a box of their own, and so give the browser no clue.
pub fn direction(text: &str) -> &'static str {
    if text.contains(is_right_to_left) { "rtl" } else { "ltr" }
}

/// The content of a `word` element. The letters between spaces or hyphens stay together, so a phrase wraps there.
pub fn word_parts(places: &[Place]) -> Html {
    let draw = |place: &Place| match place {
        Place::Letter(letter) => letter.clone(),
        Place::Gap(gap) => html! { <span class="gap">{ gap }</span> },
    };
    places
        .split_inclusive(|place| matches!(place, Place::Gap(gap) if gap == " " || gap == "-"))
        .map(|part| html! { <span class="part">{ for part.iter().map(draw) }</span> })
        .collect()
}

//! The letters of a word or a phrase, side by side.

use yew::prelude::*;

use crate::games::words::Glyph;

/// The content of a `word` element. `letter` draws each letter, given its place; one that is hidden is `None`.
///
/// The letters between two spaces or hyphens are kept together, so that a phrase wraps between its words.
pub fn word_parts(glyphs: &[Option<Glyph>], letter: &mut dyn FnMut(usize) -> Html) -> Html {
    let (mut parts, mut part) = (Vec::new(), Vec::new());
    for (place, glyph) in glyphs.iter().enumerate() {
        let gap = glyph.as_ref().filter(|glyph| glyph.letter.is_none());
        part.push(gap.map_or_else(|| letter(place), |gap| html! { <span class="gap">{ &gap.shown }</span> }));
        if place + 1 == glyphs.len() || gap.is_some_and(|gap| matches!(gap.shown.as_str(), " " | "-")) {
            parts.push(html! { <span class="part">{ for std::mem::take(&mut part) }</span> });
        }
    }
    html! { <>{ for parts }</> }
}

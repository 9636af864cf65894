//! The tiles: scrambled while the puzzle is open, and in order once it has ended.

use games::{
    scramble::{Ending, Puzzle, Rack},
    words::Glyph,
};
use yew::prelude::*;

use crate::ui::kit::{Button, Place, direction, word_parts};

const MOST_ON_A_PHONES_LINE: usize = 9;

pub fn scrambled(puzzle: &Puzzle, rack: &Rack, on_tap: &Callback<usize>) -> Html {
    let given = Rack::given(puzzle);
    let used = rack.used(puzzle);
    let tile = |index: usize, glyph: &Glyph| {
        html! {
            <Button
                label={glyph.shown.clone()}
                class="tile"
                pressed={given.contains(&index) || used.contains(&index)}
                is_disabled={given.contains(&index)}
                is_tab_stop=false
                on_press={on_tap.reform(move |()| index)}
            />
        }
    };
    board(
        puzzle,
        html! { <div class="word" role="group" aria-label="Scrambled word">{ lay(&puzzle.tiles(), tile) }</div> },
    )
}

pub fn unscrambled(puzzle: &Puzzle) -> Html {
    let class = if puzzle.ending() == Some(Ending::Solved) { "tile solved" } else { "tile" };
    let tile = |index: usize, glyph: &Glyph| {
        html! { <span {class} style={format!("--place:{index}")}>{ &glyph.shown }</span> }
    };
    board(puzzle, html! { <div class="word">{ lay(&puzzle.entry().word.glyphs(), tile) }</div> })
}

fn lay(glyphs: &[Glyph], tile: impl Fn(usize, &Glyph) -> Html) -> Html {
    let places = glyphs.iter().enumerate().map(|(index, glyph)| Place::of(glyph, || tile(index, glyph)));
    word_parts(&places.collect::<Vec<Place>>())
}

fn board(puzzle: &Puzzle, tiles: Html) -> Html {
    let word = &puzzle.entry().word;
    let count = word.glyphs().len();
    let class = if count > MOST_ON_A_PHONES_LINE { "board long" } else { "board" };
    html! {
        <div {class} dir={direction(word.as_str())} style={format!("--letters:{count}")} translate="no">{ tiles }</div>
    }
}

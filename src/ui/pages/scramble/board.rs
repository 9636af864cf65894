//! The tiles, and the places that the answer fills.

use yew::prelude::*;

use crate::{
    games::{
        scramble::{Ending, Help, Puzzle},
        words::{Glyph, Letter},
    },
    ui::components::{button, word_parts},
};

const MOST_ON_A_PHONES_LINE: usize = 9;

/// For each typed letter, the tile that it uses up, if one is left. Tiles that were tapped come first.
fn used_tiles(tiles: &[Glyph], typed: &str, tapped: &[usize]) -> Vec<Option<usize>> {
    let mut used = Vec::new();
    for letter in typed.chars().filter_map(Letter::of).take(tiles.len()) {
        let is_free = |&tile: &usize| {
            tiles.get(tile).is_some_and(|glyph| glyph.letter == Some(letter)) && !used.contains(&Some(tile))
        };
        used.push(tapped.iter().copied().chain(0..tiles.len()).find(is_free));
    }
    used
}

/// Adds a tile's letter to the answer, or takes it out again if it is there.
pub fn tap(puzzle: &Puzzle, tile: usize, typed: &mut String, tapped: &mut Vec<usize>) {
    let tiles = puzzle.tiles();
    let used = used_tiles(&tiles, typed, tapped);
    *tapped = used.iter().flatten().copied().filter(|&other| other != tile).collect();
    if !used.contains(&Some(tile)) {
        tapped.push(tile);
    }
    *typed = tapped.iter().filter_map(|&tile| tiles.get(tile)).map(|glyph| glyph.shown.as_str()).collect();
}

pub fn view(puzzle: &Puzzle, typed: &str, tapped: &[usize], on_tap: Callback<usize>) -> Html {
    let (tiles, ending) = (puzzle.tiles(), puzzle.ending());
    let used = used_tiles(&tiles, typed, tapped);
    let tile_row = row_of(&tiles, &mut |index| {
        let is_used = ending.is_some() || used.contains(&Some(index));
        let tile = button(&tiles[index].shown, on_tap.reform(move |()| index)).class("tile").pressed(is_used);
        tile.disabled(ending.is_some()).tab_stop(false).html()
    });

    let (word, help, mut letters) = (puzzle.entry().word.glyphs(), puzzle.help(), puzzle.lay_out(typed).into_iter());
    let answer_row = row_of(&word, &mut |place| {
        let Glyph { letter: right, shown } = word[place].clone();
        let (class, text) = match (letters.next().flatten(), ending) {
            (_, Some(Ending::Solved)) => ("slot solved", shown),
            (_, Some(Ending::GaveUp)) => ("slot", shown),
            (letter, None) if letter == right && help.contains(&Help::Letter(place)) => ("slot given", shown),
            (Some(letter), None) => ("slot", letter.capital().into()),
            (None, None) => ("slot", String::new()),
        };
        html! { <span {class}>{ text }</span> }
    });
    let class = if tiles.len() > MOST_ON_A_PHONES_LINE { "board long" } else { "board" };
    html! {
        <div {class} style={format!("--letters:{}", tiles.len())} translate="no">
            <div class="word" role="group" aria-label="Scrambled word">{ tile_row }</div>
            <div class="word" aria-hidden="true">{ answer_row }</div>
        </div>
    }
}

fn row_of(glyphs: &[Glyph], letter: &mut dyn FnMut(usize) -> Html) -> Html {
    word_parts(&glyphs.iter().cloned().map(Some).collect::<Vec<Option<Glyph>>>(), letter)
}

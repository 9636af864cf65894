//! The tiles, and the places that the answer fills.

use yew::prelude::*;

use crate::{
    games::{
        scramble::{Ending, Help, Puzzle},
        words::{Glyph, Letter},
    },
    ui::components::button,
};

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
    let tile = |(index, glyph): (usize, &Glyph)| {
        let is_used = ending.is_some() || used.contains(&Some(index));
        let tile = button(&glyph.shown, on_tap.reform(move |()| index)).class("tile").pressed(is_used);
        if glyph.letter.is_some() {
            tile.disabled(ending.is_some()).tab_stop(false).html()
        } else {
            html! { <span class="gap">{ &glyph.shown }</span> }
        }
    };

    let (help, mut letters) = (puzzle.help(), puzzle.lay_out(typed).into_iter());
    let places = puzzle.entry().word.glyphs().into_iter().enumerate().map(|(place, glyph)| {
        let (class, text) = match (glyph.letter.and_then(|_| letters.next()?), ending) {
            _ if glyph.letter.is_none() => ("gap", glyph.shown),
            (_, Some(Ending::Solved)) => ("slot solved", glyph.shown),
            (_, Some(Ending::GaveUp)) => ("slot", glyph.shown),
            (letter, None) if letter == glyph.letter && help.contains(&Help::Letter(place)) => {
                ("slot given", glyph.shown)
            }
            (Some(letter), None) => ("slot", letter.capital().into()),
            (None, None) => ("slot", String::new()),
        };
        html! { <span {class}>{ text }</span> }
    });
    html! {
        <div class="board" style={format!("--letters:{}", tiles.len())} translate="no">
            <div class="word" role="group" aria-label="Scrambled word">{ for tiles.iter().enumerate().map(tile) }</div>
            <div class="word" aria-hidden="true">{ for places }</div>
        </div>
    }
}

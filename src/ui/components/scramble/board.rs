//! The tiles, and the places that the answer fills.

use yew::prelude::*;

use crate::{
    games::{
        scramble::{Ending, Help, Puzzle, Rack},
        words::{Glyph, Letter},
    },
    ui::components::{Button, Place, WordParts, direction},
};

const MOST_ON_A_PHONES_LINE: usize = 9;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub puzzle: Puzzle,
    pub rack: Rack,
    pub on_tap: Callback<usize>,
}

#[component]
pub fn Board(BoardProps { puzzle, rack, on_tap }: &BoardProps) -> Html {
    let count = puzzle.tiles().len();
    let class = if count > MOST_ON_A_PHONES_LINE { "board long" } else { "board" };
    html! {
        <div {class} dir={direction(puzzle.entry().word.as_str())} style={format!("--letters:{count}")} translate="no">
            <div class="word" role="group" aria-label="Scrambled word">
                <WordParts places={tiles(puzzle, rack, on_tap)} />
            </div>
            <div class="word" aria-hidden="true"><WordParts places={slots(puzzle, rack)} /></div>
        </div>
    }
}

fn tiles(puzzle: &Puzzle, rack: &Rack, on_tap: &Callback<usize>) -> Vec<Place> {
    let (tiles, has_ended) = (puzzle.tiles(), puzzle.ending().is_some());
    let used = rack.used(&puzzle.entry().word, &tiles);
    let tile = |index: usize| {
        html! {
            <Button
                label={tiles[index].shown.clone()}
                class="tile"
                pressed={has_ended || used.contains(&index)}
                is_disabled={has_ended}
                is_tab_stop=false
                on_press={on_tap.reform(move |()| index)}
            />
        }
    };
    tiles.iter().enumerate().map(|(index, glyph)| Place::of(glyph, || tile(index))).collect()
}

fn slots(puzzle: &Puzzle, rack: &Rack) -> Vec<Place> {
    let (word, help, mut letters) =
        (puzzle.entry().word.glyphs(), puzzle.help(), puzzle.lay_out(&rack.typed).into_iter());
    // A letter shows the accents of the tile that it has used up.
    let tiles = puzzle.tiles();
    let mut used: Vec<&Glyph> = rack.used(&puzzle.entry().word, &tiles).into_iter().map(|tile| &tiles[tile]).collect();
    let mut with_accents = |letter: Letter| match used.iter().position(|tile| tile.letter == Some(letter)) {
        Some(at) => used.remove(at).shown.clone(),
        None => puzzle.entry().word.rule().capitals(&letter.to_string()),
    };
    let mut slot = |place: usize| {
        let shown = word[place].shown.clone();
        let (class, text) = match (letters.next().flatten(), puzzle.ending()) {
            (_, Some(Ending::Solved)) => ("slot solved", shown),
            (_, Some(Ending::GaveUp)) => ("slot", shown),
            (letter, None) if letter == word[place].letter && help.contains(&Help::Letter(place)) => {
                ("slot given", shown)
            }
            (letter, None) => ("slot", letter.map(&mut with_accents).unwrap_or_default()),
        };
        html! { <span {class}>{ text }</span> }
    };
    word.iter().enumerate().map(|(place, glyph)| Place::of(glyph, || slot(place))).collect()
}

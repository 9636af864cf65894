//! An answer in the making, from typed letters and tapped tiles alike.

use super::puzzle::LONGEST_ANSWER;
use crate::games::{
    case::composed,
    text::clipped,
    words::{Glyph, Word},
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rack {
    /// The answer as its field shows it.
    pub typed: String,
    /// The tiles that were tapped, so that of two alike the right one is used up.
    tapped: Vec<usize>,
}

impl Rack {
    /// The tile that each letter of the answer to `word` uses up, where one is left. Tiles with the very same accents
    /// come first, and of those the ones that were tapped.
    pub fn used(&self, word: &Word, tiles: &[Glyph]) -> Vec<usize> {
        let mut used = Vec::new();
        for typed in word.read_answer(&clipped(&self.typed, LONGEST_ANSWER)).into_iter().take(tiles.len()) {
            let is_free = |tile: &usize| {
                tiles.get(*tile).is_some_and(|glyph| glyph.letter == typed.letter) && !used.contains(tile)
            };
            let free = self.tapped.iter().copied().chain(0..tiles.len()).filter(is_free);
            used.extend(free.min_by_key(|&tile| composed(&tiles[tile].shown) != composed(&typed.shown)));
        }
        used
    }

    /// For when the tiles have changed places.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// Adds a tile's letter to the answer, or takes it out again if it is there.
    pub fn tap(&mut self, tile: usize, word: &Word, tiles: &[Glyph]) {
        self.tapped = self.used(word, tiles);
        match self.tapped.iter().position(|&other| other == tile) {
            Some(place) => _ = self.tapped.remove(place),
            None => self.tapped.push(tile),
        }
        self.typed = self.tapped.iter().filter_map(|&tile| tiles.get(tile)).map(|glyph| glyph.shown.as_str()).collect();
    }
}

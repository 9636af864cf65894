//! An answer in the making, from typed letters and tapped tiles alike.

use crate::games::words::{Glyph, Letter};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rack {
    /// The answer as its field shows it.
    pub typed: String,
    /// The tiles that were tapped, so that of two alike the right one is used up.
    tapped: Vec<usize>,
}

impl Rack {
    /// The tile that each letter of the answer uses up, where one is left. Tiles that were tapped come first.
    pub fn used(&self, tiles: &[Glyph]) -> Vec<usize> {
        let mut used = Vec::new();
        for letter in self.typed.chars().filter_map(Letter::of).take(tiles.len()) {
            let is_free = |tile: &usize| {
                tiles.get(*tile).is_some_and(|glyph| glyph.letter == Some(letter)) && !used.contains(tile)
            };
            used.extend(self.tapped.iter().copied().chain(0..tiles.len()).find(is_free));
        }
        used
    }

    /// For when the tiles have changed places.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// Adds a tile's letter to the answer, or takes it out again if it is there.
    pub fn tap(&mut self, tile: usize, tiles: &[Glyph]) {
        self.tapped = self.used(tiles);
        match self.tapped.iter().position(|&other| other == tile) {
            Some(place) => _ = self.tapped.remove(place),
            None => self.tapped.push(tile),
        }
        self.typed = self.tapped.iter().filter_map(|&tile| tiles.get(tile)).map(|glyph| glyph.shown.as_str()).collect();
    }
}

//! An answer in the making, from typed letters, tapped tiles and hints alike.

use text::{case::composed, clipped};

use super::{Help, Puzzle, Verdict, puzzle::LONGEST_ANSWER};
use crate::words::Glyph;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rack {
    /// The answer as its field shows it.
    pub typed: String,
    /// The tiles that were tapped, so that of two alike the right one is used up.
    tapped: Vec<usize>,
}

impl Rack {
    /// It starts with the letters that hints have placed.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { typed: written(puzzle, &[]), tapped: Vec::new() }
    }

    /// The tiles that hints have placed, which stay used up whatever is typed.
    pub fn given(puzzle: &Puzzle) -> Vec<usize> {
        let word = puzzle.entry().word.glyphs();
        let placed = puzzle.help().into_iter().filter_map(|help| match help {
            Help::Letter(place) => word.get(place).cloned(),
            Help::Definition | Help::NoneLeft => None,
        });
        tiles_for(placed, &puzzle.tiles(), &[])
    }

    /// The other tiles that the answer uses up, in its order.
    pub fn used(&self, puzzle: &Puzzle) -> Vec<usize> {
        let given = Self::given(puzzle);
        let typed = clipped(self.answer(puzzle), LONGEST_ANSWER);
        let glyphs = puzzle.entry().word.read_answer(&typed).into_iter();
        let mut used = tiles_for(glyphs, &puzzle.tiles(), &[&given[..], &self.tapped].concat());
        used.retain(|tile| !given.contains(tile));
        used
    }

    /// What to judge. Someone may type the whole word after the letters that hints have put in the field.
    pub fn answer(&self, puzzle: &Puzzle) -> &str {
        let is_whole = |rest: &&str| puzzle.typed_letters(rest).len() == puzzle.entry().word.letter_count();
        self.typed.strip_prefix(&written(puzzle, &[])).filter(is_whole).unwrap_or(&self.typed)
    }

    /// Adds a tile's letter to the answer, or takes it out again if it is there.
    pub fn tap(&mut self, tile: usize, puzzle: &Puzzle) {
        self.tapped = self.used(puzzle);
        match self.tapped.iter().position(|&other| other == tile) {
            Some(place) => _ = self.tapped.remove(place),
            None if Self::given(puzzle).contains(&tile) => {}
            None => self.tapped.push(tile),
        }
        self.typed = written(puzzle, &self.tapped);
    }

    /// For when the tiles have changed places.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// Starts afresh after a hint that the answer does not agree with, and if it `clears_wrong`, after a wrong answer.
    pub fn follow(&mut self, verdict: Verdict, puzzle: &Puzzle, clears_wrong: bool) {
        let fresh = Self::of(puzzle);
        let starts_afresh = match verdict {
            Verdict::Helped(_) => !puzzle.typed_letters(&self.typed).starts_with(&puzzle.typed_letters(&fresh.typed)),
            Verdict::OtherWord { .. } | Verdict::Wrong => clears_wrong,
            Verdict::Ended(_) => false,
        };
        if starts_afresh {
            *self = fresh;
        }
    }
}

/// The tile that each letter uses up, where one is left. Tiles with the very same accents come first, and of those the
/// `preferred` ones.
fn tiles_for(glyphs: impl Iterator<Item = Glyph>, tiles: &[Glyph], preferred: &[usize]) -> Vec<usize> {
    let mut used = Vec::new();
    for glyph in glyphs.filter(|glyph| glyph.letter.is_some()).take(tiles.len()) {
        let is_free =
            |tile: &usize| tiles.get(*tile).is_some_and(|other| other.letter == glyph.letter) && !used.contains(tile);
        let free = preferred.iter().copied().chain(0..tiles.len()).filter(is_free);
        used.extend(free.min_by_key(|&tile| composed(&tiles[tile].shown) != composed(&glyph.shown)));
    }
    used
}

/// The word's places up to the first empty one. Each has its hint's letter, or else the next `tapped` tile.
fn written(puzzle: &Puzzle, tapped: &[usize]) -> String {
    let help = puzzle.help();
    let tiles = puzzle.tiles();
    let mut tapped = tapped.iter();
    let fill = |(place, glyph): (usize, Glyph)| match glyph.letter {
        Some(_) if !help.contains(&Help::Letter(place)) => tiles.get(*tapped.next()?).cloned(),
        _ => Some(glyph),
    };
    let filled: Vec<Glyph> = puzzle.entry().word.glyphs().into_iter().enumerate().map_while(fill).collect();
    let end = filled.iter().rposition(|glyph| glyph.letter.is_some()).map_or(0, |last| last + 1);
    filled[..end].iter().map(|glyph| glyph.shown.as_str()).collect()
}

//! The Fisher–Yates shuffle. A shuffle is kept as its swaps, so it means the same in every version.

use rand::SeedableRng;

use crate::games::{
    Dice, roll,
    words::{Glyph, Word, blocklist},
};

/// With even one good order in thirty, this many failures in a row are as good as impossible.
const TRIES: usize = 1000;

/// Puts `items` in a random order, with every order equally likely. Returns the `j` of each swap.
fn fisher_yates<T>(items: &mut [T], dice: &mut Dice) -> Vec<usize> {
    let mut swaps = Vec::new();
    for i in (1..items.len()).rev() {
        let j = roll(dice, i + 1);
        items.swap(i, j);
        swaps.push(j);
    }
    swaps
}

/// Swaps that give an order that is neither the word nor offensive. A word such as AAA has none.
pub fn choose_swaps(word: &Word, dice: &mut Dice) -> Option<Vec<usize>> {
    let folded = word.folded();
    if !has_another_order(word) {
        return None;
    }
    (0..TRIES).find_map(|_| {
        let mut letters: Vec<char> = folded.chars().collect();
        let swaps = fisher_yates(&mut letters, dice);
        let shuffled: String = letters.into_iter().collect();
        (shuffled != folded && !blocklist::hides_offence(&shuffled)).then_some(swaps)
    })
}

/// Whether a word's letters differ. This is far quicker than [`is_possible`], as it tries no shuffle.
pub fn has_another_order(word: &Word) -> bool {
    let mut letters = word.letters();
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
}

/// Whether a word can be scrambled.
pub fn is_possible(word: &Word) -> bool {
    choose_swaps(word, &mut Dice::seed_from_u64(0)).is_some()
}

/// Whether `swaps` could have come from [`choose_swaps`] for a word of this many letters.
pub(super) fn are_in_range(swaps: &[usize], letters: usize) -> bool {
    swaps.len() + 1 == letters && (1..letters).rev().zip(swaps).all(|(i, &j)| j <= i)
}

/// Makes a kept shuffle again, and leaves the punctuation in place.
/// `observe` sees `i`, `j` and the letters after each swap.
pub fn apply(word: &Word, swaps: &[usize], observe: &mut dyn FnMut(usize, usize, &[Glyph])) -> Vec<Glyph> {
    let mut glyphs = word.glyphs();
    let mut letters: Vec<Glyph> = glyphs.iter().filter(|glyph| glyph.letter.is_some()).cloned().collect();
    for (i, &j) in (1..letters.len()).rev().zip(swaps) {
        letters.swap(i, j.min(i));
        observe(i, j, &letters);
    }
    glyphs.iter_mut().filter(|glyph| glyph.letter.is_some()).zip(letters).for_each(|(place, letter)| *place = letter);
    glyphs
}

/// Glyphs as text.
pub fn spell(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.shown.as_str()).collect()
}

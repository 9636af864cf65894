//! The Fisher–Yates shuffle. A shuffle is kept as its swaps, so it means the same in every version.

use rand::SeedableRng;

use crate::games::{
    Dice, roll,
    words::{Glyph, Word, blocklist, fold},
};

/// With even one good order in thirty, this many failures in a row are as good as impossible.
const TRIES: usize = 1000;

/// Swaps that give an order that is neither the word nor offensive. A word such as AAA has none.
pub fn choose_swaps(word: &Word, dice: &mut Dice) -> Option<Vec<usize>> {
    let folded = word.folded();
    if folded.bytes().all(|letter| folded.as_bytes()[0] == letter) {
        return None;
    }
    let mut draws = (0..TRIES).map(|_| (1..folded.len()).rev().map(|i| roll(dice, i + 1)).collect::<Vec<usize>>());
    draws.find(|swaps| {
        let shuffled = fold(&spell(&apply(word, swaps, &mut |_, _, _| {})));
        shuffled != folded && !blocklist::hides_offence(&shuffled)
    })
}

/// Whether a word can be scrambled.
pub fn is_possible(word: &Word) -> bool {
    choose_swaps(word, &mut Dice::seed_from_u64(0)).is_some()
}

/// Whether `swaps` could have come from [`choose_swaps`] for a word of this many letters.
pub(super) fn are_in_range(swaps: &[usize], letters: usize) -> bool {
    swaps.len() + 1 == letters && (1..letters).rev().zip(swaps).all(|(i, &j)| j <= i)
}

/// Shuffles the letters and leaves the punctuation in place. `observe` sees `i`, `j` and the letters after each swap.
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

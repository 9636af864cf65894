//! The Fisher–Yates shuffle. A shuffle is kept as its swaps, so it means the same in every version.

use rand::SeedableRng;

use crate::{
    Dice, roll,
    words::{Glyph, Letter, Word, blocklist, fold, spelt, usual_form},
};

/// With even one good order in thirty, this many failures in a row are as good as impossible.
const TRIES: usize = 1000;
/// The most shuffles that a well-mixed one is chosen from.
const CANDIDATES: usize = 200;

/// Puts each of a phrase's words in a random order, with every order equally likely. Returns the `j` of each swap.
fn fisher_yates(letters: &mut [Placed], dice: &mut Dice) -> Vec<usize> {
    let mut swaps = Vec::new();
    for i in (1..letters.len()).rev() {
        let start = letters[i].word_start;
        let j = start + roll(dice, i + 1 - start);
        letters.swap(i, j);
        swaps.push(j);
    }
    swaps
}

/// A letter, and where its word starts among the letters of the whole phrase.
#[derive(Clone, PartialEq)]
struct Placed {
    letter: Letter,
    word_start: usize,
}

/// Swaps that give an order that is neither the word nor offensive. A word such as AAA has none.
pub fn choose_swaps(word: &Word, dice: &mut Dice) -> Option<Vec<usize>> {
    if !has_another_order(word) {
        return None;
    }
    let original = placed(word);
    Some(shuffled(&original, dice)?.0)
}

/// As [`choose_swaps`], but leaving as few letters in their places as it can.
pub fn choose_mixed_swaps(word: &Word, dice: &mut Dice) -> Option<Vec<usize>> {
    if !has_another_order(word) {
        return None;
    }
    let original = placed(word);
    let unavoidable = fewest_in_place(&original);
    let mut best = shuffled(&original, dice)?;
    for _ in 1..CANDIDATES {
        if best.1 == unavoidable {
            break;
        }
        best = std::cmp::min_by_key(best, shuffled(&original, dice)?, |(_, in_place)| *in_place);
    }
    Some(best.0)
}

fn placed(word: &Word) -> Vec<Placed> {
    let mut letters = Vec::new();
    for part in word.as_str().split(' ') {
        let word_start = letters.len();
        letters.extend(word.rule().letters(part).map(|letter| Placed { letter, word_start }));
    }
    letters
}

/// The swaps of an order that may be shown, and how many letters it leaves in their places.
fn shuffled(original: &[Placed], dice: &mut Dice) -> Option<(Vec<usize>, usize)> {
    (0..TRIES).find_map(|_| {
        let mut letters = original.to_vec();
        let swaps = fisher_yates(&mut letters, dice);
        let in_place = letters.iter().zip(original).filter(|(now, before)| now == before).count();
        let spelling = fold(&spelt(letters.iter().map(|placed| placed.letter)));
        (in_place < original.len() && !blocklist::hides_offence(&spelling)).then_some((swaps, in_place))
    })
}

/// A letter that fills more than half of a word cannot leave all of its places.
fn fewest_in_place(letters: &[Placed]) -> usize {
    let stuck = |word: &[Placed]| {
        let commonest = word.iter().map(|one| word.iter().filter(|&other| other == one).count()).max();
        (2 * commonest.unwrap_or(0)).saturating_sub(word.len())
    };
    letters.chunk_by(|one, next| one.word_start == next.word_start).map(stuck).sum()
}

/// Whether the letters of some word in it differ. This is far quicker than [`is_possible`], as it tries no shuffle.
pub fn has_another_order(word: &Word) -> bool {
    word.as_str().split(' ').any(|part| {
        let mut letters = word.rule().letters(part);
        letters.next().is_some_and(|first| letters.any(|letter| letter != first))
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

/// Makes a kept shuffle again, and leaves the punctuation in place.
/// `observe` sees `i`, `j` and the letters after each swap.
pub fn apply(word: &Word, swaps: &[usize], mut observe: impl FnMut(usize, usize, &[Glyph])) -> Vec<Glyph> {
    let mut glyphs = word.glyphs();
    let mut letters: Vec<Glyph> = glyphs.iter().filter(|glyph| glyph.letter.is_some()).cloned().collect();
    for (i, &j) in (1..letters.len()).rev().zip(swaps) {
        letters.swap(i, j.min(i));
        observe(i, j, &letters);
    }
    for (place, letter) in glyphs.iter_mut().filter(|glyph| glyph.letter.is_some()).zip(letters) {
        // A final form would show which tile comes last.
        *place = Glyph { shown: letter.shown.chars().map(usual_form).collect(), ..letter };
    }
    glyphs
}

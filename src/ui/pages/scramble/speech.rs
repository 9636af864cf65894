//! Puts a puzzle and its moves into words.

use crate::games::{
    number::counted,
    scramble::{Ending, Help, Puzzle, Verdict},
};

/// The tiles spelled out, for a screen reader.
pub fn tiles(puzzle: &Puzzle) -> String {
    let letters: Vec<String> = puzzle.tiles().into_iter().map(|glyph| glyph.shown).collect();
    format!("The letters are {}.", letters.join(", "))
}

/// What a move came to. `word` is the guess, if it was another real word.
pub fn verdict(verdict: Verdict, puzzle: &Puzzle, word: &str) -> String {
    let (answer, worth) = (puzzle.entry().word.capitals(), counted(puzzle.worth(), "point"));
    match verdict {
        Verdict::Ended(Ending::Solved) => format!("Correct! {answer} scores {worth}."),
        Verdict::Ended(Ending::GaveUp) => format!("The word was {answer}."),
        Verdict::Helped(Help::Definition) => format!("Hint: {}", puzzle.entry().hint),
        Verdict::Helped(Help::Letter(place)) => {
            format!("Letter {} is {}.", place + 1, puzzle.entry().word.glyphs()[place].shown)
        }
        Verdict::Helped(Help::NoneLeft) => "There are no hints left.".into(),
        Verdict::OtherWord { is_new: true } => {
            format!("{word} is a real word: 1 bonus point! Now find the other one.")
        }
        Verdict::OtherWord { is_new: false } => format!("{word} is a real word, which you have already found."),
        Verdict::Wrong => "Not quite. Try another order.".into(),
    }
}

//! Puts a puzzle and its moves into words.

use crate::games::{
    number::counted,
    scramble::{Ending, Help, Move, Puzzle, Verdict},
    text::isolated,
};

/// What a puzzle is worth or has earned, and its bonus words.
pub fn worth(puzzle: &Puzzle) -> String {
    let points = match puzzle.ending() {
        Some(_) => counted(puzzle.points(), "point") + " earned",
        None => format!("Worth {}", counted(puzzle.worth(), "point")),
    };
    match &puzzle.bonus_words()[..] {
        [] => points,
        words => format!("{points} · Bonus: {}", words.join(", ")),
    }
}

/// The tiles spelled out, for a screen reader.
pub fn tiles(puzzle: &Puzzle) -> String {
    let letters: Vec<String> = puzzle.tiles().into_iter().map(|glyph| glyph.shown).collect();
    format!("The letters are {}.", letters.join(", "))
}

pub fn judgement(play: &Move, verdict: Verdict, puzzle: &Puzzle) -> String {
    let word = if let Move::RealWord(word) = play { word.to_ascii_uppercase() } else { "That".into() };
    let (answer, worth) = (isolated(&puzzle.entry().word.capitals()), counted(puzzle.worth(), "point"));
    match verdict {
        Verdict::Ended(Ending::Solved) => format!("Correct! {answer} scores {worth}."),
        Verdict::Ended(Ending::GaveUp) => format!("The word was {answer}."),
        Verdict::Helped(Help::Definition) => format!("Hint: {}", isolated(&puzzle.entry().blanked_hint())),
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

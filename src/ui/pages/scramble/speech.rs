//! Puts a puzzle and its moves into words.

use super::state::News;
use crate::{
    browser::clock,
    games::{
        number::counted,
        scramble::{Ending, Help, Move, Puzzle, Session, Source, Verdict},
        words::Supply,
    },
    ui::components::copy_outcome,
};

/// Why there is no puzzle.
pub fn absence(session: &Session) -> &'static str {
    match (session.progress().source, session.dictionary()) {
        (Source::Own, _) => "This list has no word that can be scrambled.",
        (_, Supply::Ready(_)) => "No word has that level and category.",
        (_, Supply::Failed) => "Your own lists can be played without the dictionary.",
        (_, Supply::Awaited) => "Fetching the words…",
    }
}

/// Where the puzzle is from, and what it is worth.
pub fn facts(session: &Session, puzzle: &Puzzle) -> String {
    let origin = match session.progress().source {
        Source::Dictionary => None,
        Source::Daily => Some(clock::date(session.progress().day())),
        Source::Own => session.own_list().map(|list| list.name.clone()).filter(|name| !name.is_empty()),
    };
    let worth = match puzzle.ending() {
        Some(_) => counted(puzzle.points(), "point") + " earned",
        None => format!("Worth {}", counted(puzzle.worth(), "point")),
    };
    let bonus = Some(puzzle.bonus_words()).filter(|words| !words.is_empty());
    let bonus = bonus.map(|words| format!("Bonus: {}", words.join(", ")));
    [origin, Some(worth), bonus].into_iter().flatten().collect::<Vec<String>>().join(" · ")
}

/// The news in words, unless it is a refusal.
pub fn status(news: &News, session: &Session, puzzle: &Puzzle) -> Option<String> {
    Some(match news {
        News::NewWord => format!("A new word has {}.", counted(puzzle.entry().word.letter_count(), "letter")),
        News::Judged(play, verdict) => judgement(play, *verdict, puzzle),
        News::Deferred if session.valid_words().has_failed() => {
            "That is not the word. Whether it earns a bonus will be judged once the list loads.".into()
        }
        News::Deferred => "Checking that word…".into(),
        News::Copied(succeeded) => copy_outcome(*succeeded).into(),
        News::Refused(_) => return None,
    })
}

/// The tiles spelled out, for a screen reader.
pub fn tiles(puzzle: &Puzzle) -> String {
    let letters: Vec<String> = puzzle.tiles().into_iter().map(|glyph| glyph.shown).collect();
    format!("The letters are {}.", letters.join(", "))
}

fn judgement(play: &Move, verdict: Verdict, puzzle: &Puzzle) -> String {
    let word = if let Move::RealWord(word) = play { word.to_ascii_uppercase() } else { "That".into() };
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

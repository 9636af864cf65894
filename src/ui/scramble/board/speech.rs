//! Puts a puzzle and its moves into words.

use games::{
    scramble::{Help, Move, Puzzle, Ruling, Verdict},
    words::Word,
};
use pages::{guessing::NEAR_MISS, tiles::News};
use text::{counted, isolated};

/// What an open puzzle is worth, and any bonus words.
pub fn worth(puzzle: &Puzzle) -> Vec<String> {
    let points = puzzle.ending().is_none().then(|| format!("Worth {}", counted(puzzle.worth(), "point")));
    let bonus = Some(puzzle.bonus_words()).filter(|words| !words.is_empty());
    points.into_iter().chain(bonus.map(|words| format!("Bonus: {}", words.join(", ")))).collect()
}

/// What to say of a word that has just been dealt, and of any that was `passed` over for it.
fn new_word(puzzle: &Puzzle, passed: Option<&Word>) -> String {
    let word = &puzzle.entry().word;
    let passed = passed.filter(|&passed| passed != word);
    let passed = passed.map(|passed| format!("The last word was {}. ", isolated(&passed.capitals())));
    format!("{}A new word has {}.", passed.unwrap_or_default(), counted(word.letter_count(), "letter"))
}

/// The tiles spelled out, for a screen reader.
pub fn tiles(puzzle: &Puzzle) -> String {
    let letters: Vec<String> = puzzle.tiles().into_iter().map(|glyph| glyph.shown).collect();
    format!("The letters are {}.", letters.join(", "))
}

fn judgement(play: &Move, verdict: Verdict, puzzle: &Puzzle) -> String {
    let word = if let Move::RealWord(word) = play { word.to_ascii_uppercase() } else { "That".into() };
    match verdict {
        // The tiles say how it ended.
        Verdict::Ended(_) => String::new(),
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

/// The news in words. A refusal is shown apart.
pub fn status(news: Option<&News>, puzzle: &Puzzle, lacks_valid_words: bool) -> String {
    match news {
        Some(News::NewWord { passed }) => new_word(puzzle, passed.as_ref()),
        Some(News::Ruled(Ruling::Judged(play, verdict))) => judgement(play, *verdict, puzzle),
        Some(News::Ruled(Ruling::Deferred)) if lacks_valid_words => {
            "That is not the word. Whether it earns a bonus will be judged once the list loads.".into()
        }
        Some(News::Ruled(Ruling::Deferred)) => "Checking that word…".into(),
        Some(News::Misspelt) => "Not quite. Try again, or ask for a hint.".into(),
        Some(News::NearMiss) => NEAR_MISS.into(),
        Some(News::Refused(_)) | None => String::new(),
    }
}

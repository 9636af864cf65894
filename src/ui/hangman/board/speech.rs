//! Puts a round into words.

use games::hangman::{Outcome, Round};
use pages::guessing::{Guessing, NEAR_MISS, News};
use text::{counted, isolated};

/// What came of the round's latest guess.
pub fn news(round: &Round, guessing: &Guessing) -> Option<String> {
    let News::Guessed(guess, outcome) = guessing.news.as_ref()? else { return Some(NEAR_MISS.into()) };
    let shown = isolated(&guess.shown(round.word().rule()));
    let lives = round.lives() - round.misses();
    Some(match *outcome {
        Outcome::Hit(places) => format!("Yes, {shown} fills {}.", counted(places, "place")),
        Outcome::Miss => format!("No {shown}. {lives} {} left.", if lives == 1 { "life" } else { "lives" }),
        Outcome::Repeat => format!("{shown} was already tried, so it costs nothing."),
    })
}

/// The pattern so far, which a screen reader hears after each guess.
pub fn spelling(round: &Round) -> String {
    let pattern = round.pattern();
    pattern.iter().map(|glyph| glyph.as_ref().map_or("blank", |glyph| &glyph.shown)).collect::<Vec<&str>>().join(", ")
}

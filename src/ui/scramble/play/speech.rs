//! Puts the session and its news into words.

use super::state::News;
use crate::{
    browser::clock,
    rules::{
        scramble::{Puzzle, Session, Source},
        words::Supply,
    },
    ui::scramble::board::{judgement, new_word, worth},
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
    origin.into_iter().chain(worth(puzzle)).collect::<Vec<String>>().join(" · ")
}

/// The news in words, unless it is a refusal.
pub fn status(news: &News, session: &Session, puzzle: &Puzzle) -> Option<String> {
    Some(match news {
        News::NewWord { passed } => new_word(puzzle, passed.as_ref()),
        News::Judged(play, verdict) => judgement(play, *verdict, puzzle),
        News::Deferred if session.valid_words().has_failed() => {
            "That is not the word. Whether it earns a bonus will be judged once the list loads.".into()
        }
        News::Deferred => "Checking that word…".into(),
        News::Refused(_) => return None,
    })
}

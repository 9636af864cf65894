//! Puts a match into words.

use super::state::State;
use crate::{
    games::{
        hangman::{Match, Phase, Refusal, Side, leaders},
        number::counted,
        text::{isolated, listed},
    },
    ui::components::hangman,
};

/// The last guess, or before there is one, what the phase asks for.
pub fn status(state: &State) -> String {
    match (&state.last_guess, state.session.game().phase()) {
        (Some((guess, outcome)), Phase::Guessing(live)) => hangman::outcome(&live.round, guess, *outcome),
        _ => announcement(state.session.game()),
    }
}

pub fn spelling(game: &Match) -> Option<String> {
    if let Phase::Guessing(live) = game.phase() { Some(hangman::spelling(&live.round)) } else { None }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Move(error) => error.to_string(),
        Refusal::Secret(error) => error.to_string(),
        Refusal::NotEnglish => "The computer can guess only the letters A to Z.".into(),
        Refusal::NoWord(length) => {
            format!("The computer has no word of {}. Choose one of its lengths.", counted(*length, "letter"))
        }
    }
}

/// What to say as a phase begins.
fn announcement(game: &Match) -> String {
    let name = |seat: usize| isolated(game.setup().players.name(seat));
    let (setter, guesser) = (name(game.turn().0), name(game.turn().1));
    match (game.phase(), game.finished().last()) {
        (&Phase::Secret(length), _) if game.computer_at(game.turn().0).is_some() => {
            format!("{setter} is choosing a word of {}.", counted(length, "letter"))
        }
        (&Phase::Secret(length), _) => {
            format!("{setter}, type a secret word of {} for {guesser}.", counted(length, "letter"))
        }
        (Phase::HandOver(_), _) => format!("The word is set. Pass the device to {guesser}."),
        (Phase::Guessing(_), _) => format!("{guesser} is guessing {setter}’s word."),
        (Phase::RoundOver, Some(record)) => {
            let ending = if record.round.winner() == Some(Side::Guesser) { "Found it" } else { "Out of lives" };
            let (word, points) = (isolated(&record.round.word().capitals()), counted(record.round.points(), "point"));
            format!("{ending}! The word was {word}. {} wins {points}.", name(record.winner()))
        }
        (Phase::Ended, _) => {
            let (totals, leaders) = (game.totals(), leaders(&game.totals()));
            let names: Vec<String> = leaders.iter().map(|&seat| name(seat)).collect();
            let points = counted(totals.into_iter().max().unwrap_or(0), "point");
            match &names[..] {
                [winner] => format!("{winner} wins the match with {points}!"),
                _ => format!("The match is a draw between {}, with {points} each.", listed(&names)),
            }
        }
        _ => format!("Round {}. {guesser}, how many letters should {setter}’s word have?", game.finished().len() + 1),
    }
}

//! Puts a match into words.

use games::hangman::{Match, Phase, Side, leaders};
use pages::hangman::table::Table;
use text::{counted, isolated, listed};

use crate::ui::hangman::board;

/// The last guess, or before there is one, what the phase asks for.
pub fn status(state: &Table) -> String {
    let game = state.referee.game();
    let news =
        if let Phase::Guessing(open) = game.phase() { board::news(&open.puzzle.round, &state.guessing) } else { None };
    news.unwrap_or_else(|| announcement(game))
}

/// Who holds the device, or should. Between rounds it is nobody's turn.
pub fn turn(game: &Match) -> Option<String> {
    let (setter, guesser) = game.turn();
    let (seat, task) = match game.phase() {
        Phase::Length => (guesser, "pick a length"),
        Phase::Secret(_) => (setter, "set a word"),
        Phase::HandOver(_) | Phase::Guessing(_) => (guesser, "guess"),
        Phase::RoundOver | Phase::Ended => return None,
    };
    Some(format!("{}’s turn to {task}", name(game, seat)))
}

/// Who has won the round or the match, and whether a person has.
pub fn win(game: &Match) -> Option<(String, bool)> {
    let is_person = |seat: usize| game.computer_at(seat).is_none();
    match (game.phase(), game.finished().last()) {
        (Phase::RoundOver, Some(record)) => {
            let winner = record.winner();
            let points = counted(record.round.points(), "point");
            Some((format!("{} wins {points}.", name(game, winner)), is_person(winner)))
        }
        (Phase::Ended, _) => {
            let totals = game.totals();
            let leaders = leaders(&game.totals());
            let names: Vec<String> = leaders.iter().map(|&seat| name(game, seat)).collect();
            let points = counted(totals.into_iter().max().unwrap_or(0), "point");
            let sentence = match &names[..] {
                [winner] => format!("{winner} wins the match with {points}!"),
                _ => format!("The match is a draw between {}, with {points} each.", listed(&names)),
            };
            Some((sentence, leaders.into_iter().any(is_person)))
        }
        _ => None,
    }
}

fn name(game: &Match, seat: usize) -> String {
    isolated(game.setup().players.name(seat))
}

pub fn spelling(game: &Match) -> Option<String> {
    if let Phase::Guessing(open) = game.phase() { Some(board::spelling(&open.puzzle.round)) } else { None }
}

/// What to say as a phase begins.
fn announcement(game: &Match) -> String {
    let setter = name(game, game.turn().0);
    let guesser = name(game, game.turn().1);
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
            format!("{ending}! The word was {}.", isolated(&record.round.word().capitals()))
        }
        (Phase::Ended, _) => String::new(),
        _ => format!("Round {}. {guesser}, how many letters should {setter}’s word have?", game.finished().len() + 1),
    }
}

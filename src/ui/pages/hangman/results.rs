//! Puts a match into words and tables.

use yew::prelude::*;

use crate::{
    games::{
        hangman::{Match, Phase, Players, Record, Side, leaders},
        number::{counted, grouped},
        text::listed,
    },
    ui::components::table,
};

/// What to say as a phase begins.
pub fn announcement(game: &Match) -> String {
    let name = |seat: usize| game.setup().players.name(seat);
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
            let (word, points) = (record.round.word().capitals(), counted(record.round.points(), "point"));
            format!("{ending}! The word was {word}. {} wins {points}.", name(record.winner()))
        }
        (Phase::Ended, _) => {
            let (totals, leaders) = (game.totals(), leaders(&game.totals()));
            let names: Vec<String> = leaders.iter().map(|&seat| name(seat).into()).collect();
            let points = counted(totals.into_iter().max().unwrap_or(0), "point");
            match &names[..] {
                [winner] => format!("{winner} wins the match with {points}!"),
                _ => format!("The match is a draw between {}, with {points} each.", listed(&names)),
            }
        }
        _ => format!("Round {}. {guesser}, how many letters should {setter}’s word have?", game.finished().len() + 1),
    }
}

/// Such as "Ana 11, Ben 4".
pub fn score_line(players: &Players, totals: &[usize]) -> String {
    players
        .names()
        .iter()
        .zip(totals)
        .map(|(name, total)| format!("{name} {total}"))
        .collect::<Vec<String>>()
        .join(", ")
}

pub fn rounds_table(rounds: &[&Record]) -> Html {
    let row = |record: &&Record| {
        let (name, round) = (|seat: usize| record.players.name(seat).to_string(), &record.round);
        let (winner, setter, guesser) = (name(record.winner()), name(record.setter), name(record.guesser));
        vec![
            grouped(record.number),
            round.word().capitals(),
            winner,
            grouped(round.points()),
            setter,
            guesser,
            grouped(round.misses()),
        ]
    };
    let rows: Vec<Vec<String>> = rounds.iter().map(row).collect();
    table("Rounds", &["Round", "Word", "Winner", "Points", "Setter", "Guesser", "Misses"], &rows)
}

pub fn tables(game: &Match) -> Html {
    if game.finished().is_empty() {
        return Html::default();
    }
    let totals =
        game.setup().players.names().iter().zip(game.totals()).map(|(name, total)| vec![name.clone(), grouped(total)]);
    html! {
        <div class="columns wide-last">
            { table("Totals", &["Player", "Points"], &totals.collect::<Vec<Vec<String>>>()) }
            { rounds_table(&game.finished().iter().collect::<Vec<&Record>>()) }
        </div>
    }
}

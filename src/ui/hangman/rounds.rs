//! Hangman's finished rounds, as the match and the records both show them.

use games::hangman::Record;
use text::grouped;
use yew::prelude::*;

use crate::ui::kit::text_table;

pub fn rounds_table<'a>(rounds: impl IntoIterator<Item = &'a Record>) -> Html {
    let row = |record: &Record| {
        let name = |seat: usize| record.players.name(seat).to_string();
        let round = &record.round;
        vec![
            grouped(record.number),
            round.word().capitals(),
            name(record.winner()),
            grouped(round.points()),
            name(record.setter),
            name(record.guesser),
            grouped(round.misses()),
        ]
    };
    let headings = ["Round", "Word", "Winner", "Points", "Setter", "Guesser", "Misses"];
    html! { <div class="rounds">{ text_table("Rounds", &headings, rounds.into_iter().map(row)) }</div> }
}

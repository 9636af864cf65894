//! Hangman's finished rounds, as the match and the records both show them.

use games::hangman::Record;
use text::number::grouped;
use yew::prelude::*;

use crate::ui::kit::Table;

#[derive(PartialEq, Eq, Properties)]
pub struct RoundsTableProps {
    pub rounds: Vec<Record>,
}

#[component]
pub fn RoundsTable(RoundsTableProps { rounds }: &RoundsTableProps) -> Html {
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
    let headings = ["Round", "Word", "Winner", "Points", "Setter", "Guesser", "Misses"].map(AttrValue::from).to_vec();
    html! {
        <div class="rounds">
            <Table caption="Rounds" {headings} rows={rounds.iter().map(row).collect::<Vec<_>>()} />
        </div>
    }
}

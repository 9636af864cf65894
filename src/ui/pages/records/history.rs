//! The matches played, from the latest. Each opens to its rounds.

use yew::prelude::*;

use super::Message;
use crate::{
    browser::clock,
    games::{
        hangman::{Id, Record, standings::Standings, totals},
        number::counted,
    },
    ui::{
        components::{Sender, button, row},
        pages::hangman::results::{rounds_table, score_line},
    },
};

pub fn view(standings: &Standings, shown: usize, open: Option<&Id>, send: &Sender<Message>) -> Html {
    let item = |places: &Vec<usize>| {
        let rounds: Vec<&Record> = places.iter().map(|&place| &standings.records[place]).collect();
        let first = rounds.first()?;
        let (id, when) = (&first.match_id, clock::date_and_time(first.time));
        let score = score_line(&first.players, &totals(&first.players, rounds.iter().copied()));
        let toggle = button(&counted(rounds.len(), "round"), send.on(Message::ToggleMatch(id.clone())));
        let delete =
            button("Delete", send.on(Message::DeleteMatch(id.clone()))).named(format!("Delete the match of {when}"));
        Some(html! {
            <li key={id.as_str()}>
                <span translate="no">{ score }<small>{ when }</small></span>
                { toggle.expanded(open == Some(id)).html() }
                { delete.html() }
                if open == Some(id) { { rounds_table(&rounds) } }
            </li>
        })
    };
    html! {
        <>
            <ul class="items">{ for standings.matches.iter().rev().take(shown).filter_map(item) }</ul>
            if shown < standings.matches.len() {
                { row(vec![button("Show older matches", send.on(Message::ShowMore)).html()]) }
            }
        </>
    }
}

//! The matches played, from the latest. Each opens to its rounds.

use std::rc::Rc;

use games::hangman::{Id, Record, Standings, totals};
use pages::hangman::{records::Deletion, score_line};
use text::counted;
use yew::prelude::*;

use crate::{
    browser::{clock, focus},
    ui::{
        hangman::rounds::rounds_table,
        kit::{Button, DeleteButton, Icon},
    },
};

const MATCHES_AT_FIRST: usize = 10;
const MORE_MATCHES: usize = 50;

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub standings: Rc<Standings>,
    pub on_delete: Callback<Deletion>,
}

#[component]
pub fn History(HistoryProps { standings, on_delete }: &HistoryProps) -> Html {
    let shown = use_state(|| MATCHES_AT_FIRST);
    let open = use_state(|| None::<Id>);
    let item = |places: &Vec<usize>| {
        let rounds: Vec<&Record> = places.iter().map(|&place| &standings.records[place]).collect();
        let first = rounds.first()?;
        let id = &first.match_id;
        let when = clock::date_and_time(first.time);
        let score = score_line(&first.players, &totals(&first.players, rounds.iter().copied()));
        let is_open = open.as_ref() == Some(id);
        let toggled = (!is_open).then(|| id.clone());
        let toggle = open.setter().to_callback().reform(move |()| toggled.clone());
        let deletion = Deletion::Match { id: id.clone(), score: score.clone() };
        let question =
            standings.in_play.contains(id).then_some("This match is not finished. Delete it, and its rounds?");
        Some(html! {
            <li key={id.as_str()}>
                <span translate="no">{ score }<small>{ &when }</small></span>
                <Button
                    label={counted(rounds.len(), "round")}
                    quiet={Icon::OPEN}
                    expanded={is_open}
                    on_press={toggle}
                />
                <DeleteButton
                    label="Delete"
                    name={format!("Delete the match of {when}")}
                    {question}
                    refusal="Keep it"
                    on_delete={on_delete.reform(move |()| deletion.clone())}
                />
                if is_open {
                    { rounds_table(rounds) }
                }
            </li>
        })
    };

    let delete_all_ref = use_node_ref();
    let show_more = {
        let shown = shown.clone();
        let count = standings.matches.len();
        let next_control = delete_all_ref.clone();
        move |()| {
            if *shown + MORE_MATCHES >= count {
                focus::on(&next_control);
            }
            shown.set(*shown + MORE_MATCHES);
        }
    };
    let question = format!("Delete all {}?", counted(standings.records.len(), "round"));
    html! {
        <section class="card">
            <h2>{ "Match history" }</h2>
            <ul class="items">{ for standings.matches.iter().rev().take(*shown).filter_map(item) }</ul>
            if *shown < standings.matches.len() {
                <div class="row"><Button label="Show older matches" quiet={Icon::ADD} on_press={show_more} /></div>
            }
            <div class="row">
                <DeleteButton
                    label="Delete everything"
                    {question}
                    refusal="Keep them"
                    on_delete={on_delete.reform(|()| Deletion::Everything)}
                    node_ref={delete_all_ref}
                />
            </div>
        </section>
    }
}

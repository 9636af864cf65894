//! The matches played, from the latest. Each opens to its rounds.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{clock, focus},
    games::{
        hangman::{Id, Record, standings::Standings, totals},
        number::counted,
    },
    ui::components::{Alert, Button, RoundsTable, score_line},
};

const MATCHES_AT_FIRST: usize = 10;
const MORE_MATCHES: usize = 50;

#[derive(Clone, PartialEq, Eq)]
pub enum Deletion {
    Match(Id),
    Everything,
}

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    pub standings: Rc<Standings>,
    pub on_delete: Callback<Deletion>,
}

#[component]
pub fn History(HistoryProps { standings, on_delete }: &HistoryProps) -> Html {
    let (shown, open) = (use_state(|| MATCHES_AT_FIRST), use_state(|| None::<Id>));
    let item = |places: &Vec<usize>| {
        let rounds: Vec<&Record> = places.iter().map(|&place| &standings.records[place]).collect();
        let first = rounds.first()?;
        let (id, when) = (&first.match_id, clock::date_and_time(first.time));
        let score = score_line(&first.players, &totals(&first.players, rounds.iter().copied()));
        let is_open = open.as_ref() == Some(id);
        let (toggled, deletion) = ((!is_open).then(|| id.clone()), Deletion::Match(id.clone()));
        let toggle = open.setter().to_callback().reform(move |()| toggled.clone());
        let delete = on_delete.reform(move |()| deletion.clone());
        Some(html! {
            <li key={id.as_str()}>
                <span translate="no">{ score }<small>{ &when }</small></span>
                <Button label={counted(rounds.len(), "round")} expanded={is_open} on_press={toggle} />
                <Button label="Delete" name={format!("Delete the match of {when}")} on_press={delete} />
                if is_open {
                    <RoundsTable rounds={rounds.iter().copied().cloned().collect::<Vec<Record>>()} />
                }
            </li>
        })
    };

    let delete_all_ref = use_node_ref();
    let show_more = {
        let (shown, count, next_control) = (shown.clone(), standings.matches.len(), delete_all_ref.clone());
        move |()| {
            if *shown + MORE_MATCHES >= count {
                focus::on(&next_control);
            }
            shown.set(*shown + MORE_MATCHES);
        }
    };
    let delete_all = on_delete.reform(|()| Deletion::Everything);
    html! {
        <section class="card">
            <h2>{ "Match history" }</h2>
            <ul class="items">{ for standings.matches.iter().rev().take(*shown).filter_map(item) }</ul>
            if *shown < standings.matches.len() {
                <div class="row"><Button label="Show older matches" on_press={show_more} /></div>
            }
            <DeleteAll rounds={standings.records.len()} on_confirm={delete_all} node_ref={delete_all_ref} />
        </section>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    NotAsked,
    Asked,
    Declined,
}

#[derive(PartialEq, Properties)]
struct DeleteAllProps {
    rounds: usize,
    on_confirm: Callback<()>,
    node_ref: NodeRef,
}

#[component]
fn DeleteAll(DeleteAllProps { rounds, on_confirm, node_ref }: &DeleteAllProps) -> Html {
    let question = use_state(|| Question::NotAsked);
    let go_to = |next: Question| question.setter().to_callback().reform(move |()| next);
    html! {
        <div class="row">
            if *question == Question::Asked {
                <Alert text={format!("Delete all {}?", counted(*rounds, "round"))} />
                <Button label="Yes, delete" class="danger" on_press={on_confirm} />
                <Button label="Keep them" takes_focus=true on_press={go_to(Question::Declined)} />
            }
            if *question != Question::Asked {
                <Button
                    label="Delete everything"
                    takes_focus={*question == Question::Declined}
                    {node_ref}
                    on_press={go_to(Question::Asked)}
                />
            }
        </div>
    }
}

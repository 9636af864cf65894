//! A scramble worksheet, with its answer key on a page of its own. It shows only in print.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::device,
    games::{
        scramble::{Puzzle, shuffle::spell},
        words::reader::Outcome,
    },
    ui::components::MAX_ROWS,
};

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    pub name: AttrValue,
    pub outcome: Rc<Outcome>,
}

/// It opens the print dialog as it appears.
#[component]
pub fn Worksheet(WorksheetProps { name, outcome }: &WorksheetProps) -> Html {
    let puzzles = use_memo(outcome.clone(), |outcome| {
        let dice = &mut device::dice();
        outcome
            .reading
            .entries
            .iter()
            .take(MAX_ROWS)
            .filter_map(|entry| Puzzle::new(entry.clone(), dice))
            .collect::<Vec<Puzzle>>()
    });
    use_effect_with((), |()| device::print());

    let sheet = |title: &str, line: &'static str, answer: &dyn Fn(&Puzzle) -> String| {
        let items = puzzles.iter().map(|puzzle| {
            html! {
                <li>
                    <b>{ spell(&puzzle.tiles()) }</b>
                    <span>{ answer(puzzle) }</span>
                    <small>{ &puzzle.entry().hint }</small>
                </li>
            }
        });
        html! { <section><h2>{ title }</h2><p>{ line }</p><ol>{ for items }</ol></section> }
    };
    let title = if name.is_empty() { "Word scramble" } else { name };
    html! {
        <div class="worksheet" translate="no">
            { sheet(title, "Put the letters back in order.  Name: ______________________", &|_| String::new()) }
            { sheet(&format!("Answer key: {title}"), "", &|puzzle| puzzle.entry().word.as_str().into()) }
        </div>
    }
}

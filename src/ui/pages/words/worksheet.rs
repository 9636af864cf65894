//! A scramble worksheet, with its answer key on a page of its own. It shows only in print.

use yew::prelude::*;

use crate::{
    browser::device,
    games::{
        scramble::{Puzzle, shuffle::spell},
        words::WordList,
    },
};

pub fn view(list: &WordList) -> Html {
    let dice = &mut device::dice();
    let puzzles: Vec<Puzzle> = list.entries.iter().filter_map(|entry| Puzzle::new(entry.clone(), dice)).collect();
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
    let title = if list.name.is_empty() { "Word scramble" } else { &list.name };
    html! {
        <div class="worksheet" translate="no">
            { sheet(title, "Put the letters back in order.  Name: ______________________", &|_| String::new()) }
            { sheet(&format!("Answer key: {title}"), "", &|puzzle| puzzle.entry().word.as_str().into()) }
        </div>
    }
}

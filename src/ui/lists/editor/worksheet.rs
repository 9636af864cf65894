//! A scramble worksheet, with its answer key on a page of its own. It shows only in print.

use games::{
    scramble::shuffle::{apply, choose_mixed_swaps},
    words::{Entry, Glyph, WordList},
};
use readers::words::Source;
use yew::prelude::*;

use crate::{
    browser::device,
    ui::{hooks::use_printing, kit::direction},
};

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    pub list: Source,
    /// The print dialog opens each time that this rises.
    pub prints: usize,
}

/// It is made when printing begins, whether by the page's button or the browser's own.
#[component]
pub fn Worksheet(&WorksheetProps { ref list, prints }: &WorksheetProps) -> Html {
    let is_wanted = use_printing(list.clone(), prints);
    let drawn = use_memo(is_wanted.then(|| list.clone()), |list| list.as_ref().map(|list| sheets(&list.list())));
    (*drawn).clone().unwrap_or_default()
}

fn sheets(list: &WordList) -> Html {
    let dice = &mut device::dice();
    let mut scrambled = |entry: &Entry| Some(apply(&entry.word, &choose_mixed_swaps(&entry.word, dice)?, |_, _, _| {}));
    let puzzles: Vec<(&Entry, Vec<Glyph>)> =
        list.entries.iter().filter_map(|entry| Some((entry, scrambled(entry)?))).collect();
    let question = |(entry, tiles): &(&Entry, Vec<Glyph>)| {
        // Each letter stands apart, so that none joins its new neighbour.
        let tiles = tiles.iter().map(|tile| html! { <i>{ &tile.shown }</i> });
        html! {
            <li>
                <b dir={direction(entry.word.as_str())}>
                    { for tiles }</b><span /><small><bdi>{ entry.blanked_hint() }</bdi>
                </small>
            </li>
        }
    };
    let answer = |(entry, _): &(&Entry, Vec<Glyph>)| html! { <li><bdi>{ entry.word.as_str() }</bdi></li> };
    let title = if list.name.is_empty() { "Word scramble" } else { &list.name };
    html! {
        if !puzzles.is_empty() {
            <div class="worksheet" translate="no">
                <section>
                    <h2 dir="auto">{ title }</h2>
                    <p>{ "Put the letters back in order.  Name: ______________________" }</p>
                    <ol class="questions">{ for puzzles.iter().map(question) }</ol>
                </section>
                <section>
                    <h2>{ "Answer key: " }<bdi>{ title }</bdi></h2>
                    <ol class="key">{ for puzzles.iter().map(answer) }</ol>
                </section>
            </div>
        }
    }
}

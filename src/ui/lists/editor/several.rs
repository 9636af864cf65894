//! The choice of a sheet, and of a way to make several lists.

use pages::{
    lists::{
        editor::{Action, Editor},
        several::{self, Each, MAX_LISTS},
    },
    workbook::Workbook,
};
use readers::words::{Outcome, Source};
use text::{clipped, grouped};
use yew::prelude::*;

use crate::ui::kit::{Alert, select, sheet_choice, text_table};

const START_CHARACTERS: usize = 40;

pub fn choices(state: &Editor, outcome: &Outcome, dispatch: &Callback<Action>) -> Html {
    let offers = several::offers(outcome, state.workbook());
    if offers.is_empty() {
        return Html::default();
    }
    let offers = offers.into_iter().map(|(each, name)| (Some(each), name));
    let options = [(None, "No, just one list".into())].into_iter().chain(offers);
    html! {
        <>
            { state.workbook().map(|workbook| sheet_choice(workbook, dispatch.reform(Action::ShowSheet))) }
            { select("One list for each", options, state.each, dispatch.reform(Action::Split)) }
        </>
    }
}

#[derive(PartialEq, Eq, Properties)]
pub struct SeveralProps {
    pub each: Each,
    pub draft: Source,
    pub workbook: Option<Workbook>,
}

/// The lists that "Save" would make.
#[component]
pub fn Several(SeveralProps { each, draft, workbook }: &SeveralProps) -> Html {
    let lists = several::lists(*each, draft, workbook.as_ref());
    if lists.len() > MAX_LISTS {
        let text = format!("That would make {} lists, and the most is {MAX_LISTS}.", grouped(lists.len()));
        return html! { <Alert {text} /> };
    }
    let row = |list: &Source| {
        let entries = list.read().reading.entries;
        let words: Vec<&str> = entries.iter().take(START_CHARACTERS).map(|entry| entry.word.as_str()).collect();
        vec![list.name.clone(), grouped(entries.len()), clipped(&words.join(", "), START_CHARACTERS)]
    };
    let headings = ["List", "Words", "It starts with"];
    text_table("Lists to save", &headings, lists.iter().map(row))
}

//! The choice of a sheet, and of a way to make several lists.

use pages::{
    lists::{
        editor::{Action, Editor},
        several,
        several::{Each, MAX_LISTS},
    },
    workbook::Workbook,
};
use readers::words::{Outcome, source::Source};
use text::{clipped, number::grouped};
use yew::prelude::*;

use crate::ui::kit::{Alert, Table, select, sheet_choice};

const START_CHARACTERS: usize = 40;

pub fn choices(state: &Editor, outcome: &Outcome, dispatch: &Callback<Action>) -> Html {
    let offers = several::offers(outcome, state.workbook());
    if offers.is_empty() {
        return Html::default();
    }
    let offers = offers.into_iter().map(|(each, name)| (Some(each), name.into()));
    let options: Vec<(Option<Each>, AttrValue)> =
        [(None, "No, just one list".into())].into_iter().chain(offers).collect();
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
    let headings = ["List", "Words", "It starts with"].map(AttrValue::from).to_vec();
    html! { <Table caption="Lists to save" {headings} rows={lists.iter().map(row).collect::<Vec<Vec<String>>>()} /> }
}

//! Shows how a list was read.

use std::rc::Rc;

use games::{
    scramble::shuffle,
    words::{Rule, entry::MAX_HINT_CHARACTERS},
};
use readers::words::{Choice, Doubt, Outcome, Reading, Skipped};
use text::{
    clipped,
    number::{counted, grouped},
};
use yew::prelude::*;

use crate::ui::kit::{Button, Table};

pub fn summary(reading: &Reading) -> String {
    let skipped = if reading.skipped.is_empty() {
        String::new()
    } else {
        format!(", {} skipped", counted(reading.skipped.len(), "line"))
    };
    format!("{}{skipped}.", counted(reading.entries.len(), "word"))
}

pub fn question(doubt: &Doubt, on_choose: Callback<Choice>) -> Html {
    let answer = |label: &'static str, is_yes: bool| {
        let choice = doubt.answer(is_yes);
        html! { <Button {label} is_single=true on_press={on_choose.reform(move |()| choice.clone())} /> }
    };
    html! {
        <div class="row doubt" role="group" aria-labelledby="doubt">
            <p id="doubt">{ doubt.question() }</p>
            { answer("Yes", true) }
            { answer("No", false) }
        </div>
    }
}

#[derive(PartialEq, Eq, Properties)]
pub struct UnderstoodProps {
    pub outcome: Rc<Outcome>,
    pub accents_count: bool,
}

#[component]
pub fn Understood(UnderstoodProps { outcome, accents_count }: &UnderstoodProps) -> Html {
    let reading = &outcome.reading;
    let words: Vec<Vec<String>> =
        reading.entries.iter().map(|entry| vec![entry.word.as_str().into(), entry.hint.clone()]).collect();
    let skipped_row =
        |skipped: &Skipped| vec![skipped.line.to_string(), skipped.text.clone(), skipped.reason.to_string()];
    let skipped: Vec<Vec<String>> = reading.skipped.iter().map(skipped_row).collect();
    let joined: Vec<Vec<String>> =
        outcome.joined.iter().map(|(line, text)| vec![line.to_string(), clipped(text, 60)]).collect();
    let rule = Rule { accents_count: *accents_count, ..Rule::default() };
    let fixed = reading.entries.iter().filter(|entry| !shuffle::has_another_order(&entry.word.clone().with_rule(rule)));
    let fixed: Vec<&str> = fixed.map(|entry| entry.word.as_str()).collect();
    html! {
        <div class="stack understood">
            <Table caption="Words" headings={["Word", "Hint"].map(AttrValue::from).to_vec()} rows={words} />
            if !fixed.is_empty() {
                <p class="note">
                    { "Left out of scramble, as the letters have no other order to show: " }
                    { clipped(&fixed.join(", "), 300) + "." }
                </p>
            }
            if reading.entries.iter().any(|entry| entry.hint.chars().nth(MAX_HINT_CHARACTERS).is_some()) {
                <p class="note">
                    { format!("A hint was cut at the limit of {} characters.", grouped(MAX_HINT_CHARACTERS)) }
                </p>
            }
            if reading.has_unused_columns {
                <p class="note">{ "The other columns are left out." }</p>
            }
            if !skipped.is_empty() {
                <Table
                    caption="Skipped lines"
                    headings={["Line", "Text", "Reason"].map(AttrValue::from).to_vec()}
                    rows={skipped}
                />
            }
            if !joined.is_empty() {
                <Table
                    caption="Lines added to the hint above them"
                    headings={["Line", "Text"].map(AttrValue::from).to_vec()}
                    rows={joined}
                />
            }
        </div>
    }
}

//! Shows how a list was read.

use std::rc::Rc;

use games::{
    scramble::shuffle,
    words::{MAX_HINT_CHARACTERS, Rule},
};
use readers::words::{Outcome, Reading, Skipped};
use text::{clipped, counted, grouped};
use yew::prelude::*;

use crate::ui::kit::text_table;

pub fn summary(reading: &Reading) -> String {
    let skipped = if reading.skipped.is_empty() {
        String::new()
    } else {
        format!(", {} skipped", counted(reading.skipped.len(), "line"))
    };
    format!("{}{skipped}.", counted(reading.entries.len(), "word"))
}

#[derive(PartialEq, Eq, Properties)]
pub struct UnderstoodProps {
    pub outcome: Rc<Outcome>,
    pub accents_count: bool,
}

#[component]
pub fn Understood(UnderstoodProps { outcome, accents_count }: &UnderstoodProps) -> Html {
    let reading = &outcome.reading;
    let words = reading.entries.iter().map(|entry| vec![entry.word.as_str().into(), entry.hint.clone()]);
    let skipped_row =
        |skipped: &Skipped| vec![skipped.line.to_string(), skipped.text.clone(), skipped.reason.to_string()];
    let skipped: Vec<Vec<String>> = reading.skipped.iter().map(skipped_row).collect();
    let joined = outcome.joined.iter().map(|(line, text)| vec![line.to_string(), clipped(text, 60)]);
    let rule = Rule { accents_count: *accents_count, ..Rule::default() };
    let fixed = reading.entries.iter().filter(|entry| !shuffle::has_another_order(&entry.word.clone().with_rule(rule)));
    let fixed: Vec<&str> = fixed.map(|entry| entry.word.as_str()).collect();
    html! {
        <div class="stack understood">
            { text_table("Words", &["Word", "Hint"], words) }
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
            if !skipped.is_empty() {
                { text_table("Skipped lines", &["Line", "Text", "Reason"], skipped) }
            }
            if !outcome.joined.is_empty() {
                { text_table("Lines added to the hint above them", &["Line", "Text"], joined) }
            }
        </div>
    }
}

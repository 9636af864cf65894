//! Shows how a list was read.

use yew::prelude::*;

use crate::{
    games::{
        number::counted,
        scramble::shuffle,
        text::clipped,
        words::reader::{Reading, Skipped},
    },
    ui::components::{note, table},
};

pub fn summary(reading: &Reading) -> String {
    let skipped = if reading.skipped.is_empty() {
        String::new()
    } else {
        format!(", {} skipped", counted(reading.skipped.len(), "line"))
    };
    format!("{}{skipped}.", counted(reading.entries.len(), "word"))
}

pub fn view(reading: &Reading) -> Html {
    let words: Vec<Vec<String>> =
        reading.entries.iter().map(|entry| vec![entry.word.as_str().into(), entry.hint.clone()]).collect();
    let skipped_row =
        |skipped: &Skipped| vec![skipped.line.to_string(), skipped.text.clone(), skipped.reason.to_string()];
    let skipped: Vec<Vec<String>> = reading.skipped.iter().map(skipped_row).collect();
    let fixed = reading.entries.iter().filter(|entry| !shuffle::is_possible(&entry.word));
    let fixed: Vec<&str> = fixed.map(|entry| entry.word.as_str()).collect();
    html! {
        <>
            if !skipped.is_empty() { { table("Skipped lines", &["Line", "Text", "Reason"], &skipped) } }
            if !fixed.is_empty() {
                { note(&format!(
                    "Left out of scramble, as the letters have no other order to show: {}.",
                    clipped(&fixed.join(", "), 300),
                )) }
            }
            { note(if reading.has_unused_columns { "Columns after the hint were left out." } else { "" }) }
            { table("Words", &["Word", "Hint"], &words) }
        </>
    }
}

//! The choice of a sheet, and of a way to make several lists.

use itertools::Itertools;
use pages::lists::{
    editor::{Action, Editor},
    several::{self, Candidate, MAX_LISTS},
};
use text::{clipped, counted, grouped, quoted};
use yew::prelude::*;

use crate::ui::kit::{Scroller, alert, input_of, select, sheet_choice, table_head};

const START_CHARACTERS: usize = 40;
const NAMED_SKIPS: usize = 5;

pub fn choices(state: &Editor, dispatch: &Callback<Action>) -> Html {
    let offers = several::offers(&state.outcome, state.workbook());
    if offers.is_empty() {
        return Html::default();
    }
    let offers = offers.into_iter().map(|(each, name)| (Some(each), name));
    let options = [(None, "No, just one list".into())].into_iter().chain(offers);
    html! {
        <div class="row">
            { state.workbook().map(|workbook| sheet_choice(workbook, dispatch.reform(Action::ShowSheet))) }
            { select("One list for each", options, state.each(), dispatch.reform(Action::Split)) }
        </div>
    }
}

/// The lists that "Save" would make.
pub fn candidates(all: &[Candidate], dispatch: &Callback<Action>) -> Html {
    if all.len() > MAX_LISTS {
        let text = format!("That would make {} lists, and the most is {MAX_LISTS}.", grouped(all.len()));
        return alert(text);
    }
    let row = |Candidate { list, reading, problem, is_ticked }: &Candidate| {
        let name = list.name.clone();
        let onchange = dispatch.reform(move |event| Action::Tick(name.clone(), input_of(&event).checked()));
        let start = reading.entries.iter().take(START_CHARACTERS).map(|entry| entry.word.as_str()).join(", ");
        let mut skipped = reading.skipped.iter().take(NAMED_SKIPS).map(|skipped| quoted(&skipped.text)).join(", ");
        if reading.skipped.len() > NAMED_SKIPS {
            skipped += &format!(" and {}", counted(reading.skipped.len() - NAMED_SKIPS, "more line"));
        }
        html! {
            <tr>
                <td>
                    <label class="checkbox">
                        <input type="checkbox" checked={*is_ticked} disabled={problem.is_some()} {onchange} />
                        { &list.name }
                    </label>
                </td>
                <td>{ grouped(reading.entries.len()) }</td>
                <td>{ problem.clone().unwrap_or_else(|| clipped(&start, START_CHARACTERS)) }</td>
                <td>{ skipped }</td>
            </tr>
        }
    };
    html! {
        <Scroller name="Lists to save">
            <table class="candidates">
                <caption>{ "Lists to save" }</caption>
                { table_head(["List", "Words", "It starts with", "Skipped"]) }
                <tbody translate="no">{ for all.iter().map(row) }</tbody>
            </table>
        </Scroller>
    }
}

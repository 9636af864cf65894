//! The steps as a table.

use std::ops::Range;

use lessons::{Chart, Player, Trace};
use yew::prelude::*;

use super::follower::Follower;
use crate::ui::kit::table_head;

/// The page shows this many steps at a time.
const ROWS: usize = 25;

pub fn trace_table(player: &Player) -> Html {
    let listed = player.steps_to_list();
    let first = player.index().min(listed.saturating_sub(1)) / ROWS * ROWS;
    html! {
        <div class="trace">
            <Follower name="Trace">
                { table(player.trace(), player.chart(), first..listed.min(first + ROWS), Some(player.index())) }
            </Follower>
        </div>
    }
}

/// `current` is the index of the step to mark.
pub fn table(trace: &Trace, chart: &Chart, steps: Range<usize>, current: Option<usize>) -> Html {
    let row = |index: usize| {
        let cells = trace.row(chart, index).into_iter().map(|cell| html! { <td>{ cell }</td> });
        html! { <tr aria-current={(Some(index) == current).then_some("step")}>{ for cells }</tr> }
    };
    html! {
        <table>
            <caption>{ format!("Trace, steps {} to {}", steps.start + 1, steps.end) }</caption>
            { table_head(trace.headings()) }
            <tbody translate="no">{ for steps.map(row) }</tbody>
        </table>
    }
}

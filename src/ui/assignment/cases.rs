//! The test cases, as a report lists them.

use marking::Pack;
use yew::prelude::*;

use crate::ui::kit::{table_head, wrapping_after};

pub fn case_table(pack: &Pack) -> Html {
    let rows = (1..).zip(pack.rows()).map(|(number, row): (usize, _)| {
        // On paper, a column of one-letter answers would take up a page.
        let is_terse = row.case.input.lines().all(|line| !line.contains(' '));
        let input = if is_terse { row.case.input.replace('\n', ", ") } else { row.case.input.clone() };
        html! {
            <tr>
                <td>{ format!("{number}. {}", row.title()) }</td>
                <td>{ input }</td>
                <td>{ wrapping_after("..", row.expected_in_words()) }</td>
            </tr>
        }
    });
    html! {
        <table class="printed-cases" aria-label="Test cases">
            { table_head(["Case", "Input", "Expected"]) }
            <tbody>{ for rows }</tbody>
        </table>
    }
}

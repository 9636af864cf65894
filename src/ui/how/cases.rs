//! The test cases in a printed handout.

use yew::prelude::*;

use crate::{
    marking::pack::{FIRST_SEED, Pack, PackName},
    rules::Program,
    ui::kit::wrapping_after,
};

/// `program` is as in its route.
pub fn printed_cases(program: &str) -> Html {
    let Some(program) = Program::named(program) else { return Html::default() };
    let pack = Pack::of(PackName::usual(program, FIRST_SEED));
    let rows = (1..).zip(pack.rows()).map(|(number, row): (usize, _)| {
        // On paper, a column of one-letter answers would take up a page.
        let is_terse = row.case.input.lines().all(|line| !line.contains(' '));
        let input = if is_terse { row.case.input.replace('\n', ", ") } else { row.case.input.clone() };
        html! {
            <tr>
                <td>{ format!("{number}. {}", row.case.purpose) }</td>
                <td>{ input }</td>
                <td>{ wrapping_after("..", row.expected_in_words()) }</td>
            </tr>
        }
    });
    html! {
        <table class="printed-cases">
            <caption>{ "Test cases" }</caption>
            <thead>
                <tr>{ for ["Case", "Input", "Expected"].map(|text| html! { <th scope="col">{ text }</th> }) }</tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

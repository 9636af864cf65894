//! The list as rows and cells. The teacher corrects a reading here, by a column's role or a row's tick.

use pages::lists::{
    editor::{Action, Editor},
    several::Each,
};
use readers::words::{Choice, Role, ShownRow, Split};
use text::counted;
use yew::prelude::*;

use crate::ui::kit::{Scroller, input_of, select};

/// `None` is the column that names each of several lists.
const ROLES: [(Option<Role>, &str); 4] = [
    (Some(Role::Words), "Words"),
    (Some(Role::Hints), "Hints"),
    (None, "List’s name"),
    (Some(Role::LeftOut), "Left out"),
];

pub fn grid(state: &Editor, dispatch: &Callback<Action>) -> Html {
    let outcome = &state.outcome;
    let naming = if let Some(Each::Part(Split::Value(column))) = state.each() { Some(column) } else { None };
    let role_of = |column: usize| outcome.choices.roles.get(column).copied().filter(|_| naming != Some(column));
    let class_of = |column: usize| match role_of(column) {
        Some(Role::Words) => "words",
        Some(Role::LeftOut) => "left-out",
        Some(Role::Hints) | None => "",
    };
    let heading = |column: usize| {
        let on_choose = dispatch.reform(move |role| Action::SetRole(column, role));
        let choice = select(format!("Column {}", column + 1), ROLES, role_of(column), on_choose);
        html! { <th scope="col" class={class_of(column)}>{ choice }</th> }
    };
    let row = |(number, ShownRow { key, cells, is_left_out }): (usize, &ShownRow)| {
        let key = key.clone();
        let onchange =
            dispatch.reform(move |event| Action::Choose(Choice::Row(key.clone(), input_of(&event).checked())));
        let cell = |(column, text): (usize, &String)| html! { <td class={class_of(column)}>{ text }</td> };
        html! {
            <tr class={is_left_out.then_some("left-out")}>
                <td>
                    <input type="checkbox" aria-label={format!("Use row {number}")} checked={!is_left_out} {onchange} />
                </td>
                { for cells.iter().enumerate().map(cell) }
            </tr>
        }
    };
    let unseen = outcome.row_count - outcome.top_rows.len();
    html! {
        <>
            <Scroller name="Grid">
                <table class="roles" aria-label="Rows and columns">
                    <thead>
                        <tr><th scope="col">{ "Use" }</th>{ for (0..outcome.columns.len()).map(heading) }</tr>
                    </thead>
                    <tbody translate="no">{ for (1..).zip(&outcome.top_rows).map(row) }</tbody>
                </table>
            </Scroller>
            if unseen > 0 {
                <p class="note">{ format!("It goes on for {}.", counted(unseen, "more row")) }</p>
            }
        </>
    }
}

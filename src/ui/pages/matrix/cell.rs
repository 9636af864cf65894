//! One field of the grid.

use yew::prelude::*;

use super::state::Action;
use crate::{
    browser::focus,
    games::{
        matrix::{Place, session::Action as Change},
        text::clipped,
    },
    ui::components::{arrow_key, input_of},
};

/// A cell with more digits than this is cut, and can be edited only in the text.
const LONGEST_EDITABLE: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct CellProps {
    pub place: Place,
    /// The rows and columns of the whole matrix.
    pub size: Place,
    pub text: AttrValue,
    pub is_invalid: bool,
    pub is_selected: bool,
    pub is_tab_stop: bool,
    pub takes_focus: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Cell(props: &CellProps) -> Html {
    let &CellProps { place: place @ (row, column), size, ref text, ref on_action, .. } = props;
    let field = use_node_ref();
    use_effect_with((props.takes_focus, place, field.clone()), |(takes_focus, _, field)| {
        if *takes_focus {
            focus::retype(field);
        }
    });
    let onkeydown = {
        let on_action = on_action.clone();
        move |event: KeyboardEvent| {
            if let Some(next) = step(&event, place, size) {
                event.prevent_default();
                on_action.emit(Action::Step(next));
            }
        }
    };
    let edit = move |event: InputEvent| Action::Change(Change::SetCell(place, input_of(&event).value()));
    html! {
        <input
            ref={field}
            id={format!("cell-{row}-{column}")}
            class={props.is_selected.then_some("selected")}
            value={clipped(text, LONGEST_EDITABLE)}
            readonly={text.len() > LONGEST_EDITABLE}
            aria-label={format!("Row {}, column {}", row + 1, column + 1)}
            aria-invalid={props.is_invalid.then_some("true")}
            autocomplete="off"
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            onfocusin={on_action.reform(move |_| Action::Select(place))}
            oninput={on_action.reform(edit)}
            {onkeydown}
        />
    }
}

/// The cell that an arrow key or Enter leads to. Left and right first move the caret through the number.
fn step(event: &KeyboardEvent, (row, column): Place, (rows, columns): Place) -> Option<Place> {
    let input = input_of(event);
    let next = match arrow_key(event) {
        Some((0, -1)) if input.selection_start().ok()? != Some(0) => return None,
        Some((0, 1)) if input.selection_end().ok()? != Some(input.value().len() as u32) => return None,
        Some((down, right)) => (row.checked_add_signed(down)?, column.checked_add_signed(right)?),
        None if event.key() == "Enter" => (row + (column + 1) / columns, (column + 1) % columns),
        None => return None,
    };
    (next.0 < rows && next.1 < columns).then_some(next)
}

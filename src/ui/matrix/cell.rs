//! One field of the grid, which behaves as a spreadsheet's does.

use games::matrix::Place;
use pages::matrix::{rotator::Action as Edit, tool::Change};
use text::{clipped, number::plain_integer};
use yew::prelude::*;

use crate::{
    browser::strings,
    ui::kit::{arrow_key, input_of},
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
    /// Whether it is being typed in, so that a click places the caret.
    pub is_being_edited: bool,
    /// The one cell that Tab reaches from outside the grid has this.
    pub tab_stop: Option<NodeRef>,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Cell(props: &CellProps) -> Html {
    let &CellProps { place: place @ (row, column), size, is_being_edited, ref text, ref on_change, .. } = props;
    let onkeydown = instead(on_change, move |event: &KeyboardEvent| step(event, place, size).map(Change::Step));
    let onpaste = instead(on_change, move |event: &Event| {
        strings::pasted(event).filter(|text| is_block(text.trim())).map(|block| Change::Edit(Edit::Paste(place, block)))
    });
    let onfocusin = on_change.reform(move |event: FocusEvent| {
        input_of(&event).select();
        Change::Select(place)
    });
    // The tap that brought the focus goes on to place a caret.
    let onclick = (!is_being_edited).then_some(|event: MouseEvent| input_of(&event).select());
    let edit = move |event: InputEvent| Change::Edit(Edit::SetCell(place, input_of(&event).value()));
    html! {
        <input
            ref={props.tab_stop.clone().unwrap_or_default()}
            id={format!("cell-{row}-{column}")}
            class={props.is_selected.then_some("selected")}
            value={clipped(text, LONGEST_EDITABLE)}
            readonly={text.len() > LONGEST_EDITABLE}
            aria-label={format!("Row {}, column {}", row + 1, column + 1)}
            aria-invalid={props.is_invalid.then_some("true")}
            autocomplete="off"
            enterkeyhint="next"
            tabindex={if props.tab_stop.is_some() { "0" } else { "-1" }}
            oninput={on_change.reform(edit)}
            {onfocusin}
            {onclick}
            {onkeydown}
            {onpaste}
        />
    }
}

/// Takes the place of what the browser would do, for those events that `change` has an answer to.
fn instead<E: AsRef<Event>>(
    on_change: &Callback<Change>,
    change: impl Fn(&E) -> Option<Change> + 'static,
) -> Callback<E> {
    let on_change = on_change.clone();
    Callback::from(move |event: E| {
        if let Some(change) = change(&event) {
            event.as_ref().prevent_default();
            on_change.emit(change);
        }
    })
}

/// Whether pasted text is more than one cell.
fn is_block(text: &str) -> bool {
    text.contains(['\t', '\n', '\r', ' ', ',', ';']) && plain_integer(text).is_none()
}

/// The cell that a key leads to. Left and right first move the caret through the number.
fn step(event: &KeyboardEvent, (row, column): Place, (rows, columns): Place) -> Option<Place> {
    let input = input_of(event);
    let next = match arrow_key(event) {
        Some((0, -1)) if input.selection_start().ok()? != Some(0) => return None,
        Some((0, 1)) if input.selection_end().ok()? != Some(input.value().len() as u32) => return None,
        Some((down, right)) => (row.checked_add_signed(down)?, column.checked_add_signed(right)?),
        None if matches!(event.key().as_str(), "Enter" | "Tab") => {
            let index = (row * columns + column).checked_add_signed(if event.shift_key() { -1 } else { 1 })?;
            (index / columns, index % columns)
        }
        None => return None,
    };
    (next.0 < rows && next.1 < columns).then_some(next)
}

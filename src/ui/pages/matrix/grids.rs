//! The matrix as a grid of fields, with the result drawn beside it.

use yew::prelude::*;

use super::{Change, Message};
use crate::{
    browser::focus,
    games::{
        matrix::{Matrix, Operation, Place, ReadError},
        text::clipped,
    },
    ui::components::{Sender, alert, arrow_key, input_of, note, scroller, when},
};

/// How many rows and columns are drawn. The window follows the selected cell.
const WINDOW: usize = 10;
/// A cell with more digits than this scrolls within its field.
const WIDEST_CELL: usize = 12;
/// A cell with more digits than this is cut, and can be edited only in the text.
const LONGEST_EDITABLE: usize = 1000;

#[derive(Default)]
pub struct Grids {
    selected: Option<Place>,
    /// What was typed in the last cell to be edited, and in any that is not a whole number.
    typing: Vec<Typing>,
    /// Counts the turns. As the result's key, it starts the animation again.
    turns: usize,
    /// Typing stops the animation, so that the result can be read as it changes.
    is_turning: bool,
}

struct Typing {
    place: Place,
    text: String,
    is_valid: bool,
}

fn cell_id((row, column): Place) -> String {
    format!("cell-{row}-{column}")
}

/// Which cell an event happened in.
fn place_of(event: &Event) -> Option<Place> {
    let id = input_of(event).id();
    let (row, column) = id.strip_prefix("cell-")?.split_once('-')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

pub fn focus_cell(place: Place) {
    focus::retype(&cell_id(place));
}

impl Grids {
    /// Returns whether that is a change.
    pub fn select(&mut self, place: Place) -> bool {
        self.selected.replace(place) != Some(place)
    }

    pub fn note_typing(&mut self, place: Place, text: String, is_valid: bool) {
        self.typing.retain(|typing| typing.place != place && !typing.is_valid);
        self.typing.push(Typing { place, text, is_valid });
        self.is_turning = false;
    }

    /// Drops what was typed in cells, as the text is being edited.
    pub fn follow_text(&mut self) {
        self.typing.clear();
        self.is_turning = false;
    }

    pub fn start_afresh(&mut self) {
        self.typing.clear();
        self.turn();
    }

    pub fn has_bad_cell(&self) -> bool {
        self.typing.iter().any(|typing| !typing.is_valid)
    }

    pub fn turn(&mut self) {
        (self.turns, self.is_turning) = (self.turns + 1, true);
    }

    pub fn view(&self, matrices: Option<&(Matrix, Matrix)>, operation: Operation, send: &Sender<Message>) -> Html {
        let Some((original, result)) = matrices else {
            return html! {
                <section class="card grids">{ note("The grid appears here once the text below is a matrix.") }</section>
            };
        };
        let size = (original.rows(), original.columns());
        let selected = self.selected.filter(|place| place.0 < size.0 && place.1 < size.1);
        let destination = selected.map(|place| operation.destination(place, size));
        let result_cell = |place: Place| {
            html! {
                <span class={(Some(place) == destination).then_some("selected")}>
                    <span>{ clipped(result.cell(place), WIDEST_CELL) }</span>
                </span>
            }
        };
        let turned = html! {
            <div key={self.turns} class={classes!("turned", self.is_turning.then_some("turning"), operation.names().0)}>
                { grid(result, destination, &result_cell) }
            </div>
        };
        let fields = grid(original, selected, &|place| self.field(original, place, selected));
        let edit = |event: InputEvent| Some(Change::EditCell(place_of(&event)?, input_of(&event).value()));
        let is_cut = size.0.max(size.1) > WINDOW;
        html! {
            <section class="card grids" translate="no">
                <div class="pair">
                    <div
                        onfocusin={when(send.with(Message::Select), |event: FocusEvent| place_of(&event))}
                        oninput={when(send.with(Message::Change), edit)}
                        onkeydown={when(send.with(Message::Step), move |event| step(&event, size))}
                    >
                        <h2>{ format!("Original, {}", original.size()) }</h2>
                        { scroller("Original", fields) }
                    </div>
                    <div>
                        <h2 class="operation">{ operation.names().1 }</h2>
                        { scroller("Turned", html! { <>{ for [turned] }</> }) }
                    </div>
                </div>
                { alert(&self.refusal()) }
                <p class="formula">{ operation.formula(["r", "c", "rows", "columns"]) }</p>
                <p class="note" aria-live="polite">{ explanation(operation, selected, size) }</p>
                if is_cut {
                    { note(&format!("The grids are cut to {WINDOW} × {WINDOW}. Arrow keys move on through the rest.")) }
                }
            </section>
        }
    }

    fn refusal(&self) -> String {
        let is_unfinished =
            |typing: &Typing| Some(typing.place) == self.selected && matches!(typing.text.trim(), "" | "-");
        let bad = self.typing.iter().find(|typing| !typing.is_valid && !is_unfinished(typing));
        let Some(Typing { place, text, .. }) = bad else { return String::new() };
        let (row, column) = (place.0 + 1, place.1 + 1);
        match text.trim() {
            "" => ReadError::EmptyCell { row, column }.to_string(),
            text => ReadError::NotAnInteger { row, column, text: text.into() }.to_string(),
        }
    }

    fn field(&self, matrix: &Matrix, place: Place, selected: Option<Place>) -> Html {
        let typing = self.typing.iter().find(|typing| typing.place == place);
        let text = typing.map_or(matrix.cell(place), |typing| &typing.text);
        html! {
            <input
                id={cell_id(place)}
                class={(Some(place) == selected).then_some("selected")}
                value={clipped(text, LONGEST_EDITABLE)}
                readonly={text.len() > LONGEST_EDITABLE}
                aria-label={format!("Row {}, column {}", place.0 + 1, place.1 + 1)}
                aria-invalid={typing.is_some_and(|typing| !typing.is_valid).then_some("true")}
                autocomplete="off"
                tabindex={if place == selected.unwrap_or_default() { "0" } else { "-1" }}
            />
        }
    }
}

/// The part of a matrix that holds `focus`.
fn grid(matrix: &Matrix, focus: Option<Place>, cell: &dyn Fn(Place) -> Html) -> Html {
    let span = |at: usize, len: usize| at / WINDOW * WINDOW..len.min((at / WINDOW + 1) * WINDOW);
    let (row, column) = focus.unwrap_or_default();
    let (rows, columns) = (span(row, matrix.rows()), span(column, matrix.columns()));
    let places: Vec<Place> = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))).collect();
    let digits = places.iter().map(|&place| matrix.cell(place).len()).max().unwrap_or(0).min(WIDEST_CELL + 1);
    let style = format!("--columns:{};--side:{};--digits:{digits}", columns.len(), rows.len().max(columns.len()));
    html! { <div class="grid" {style}>{ for places.into_iter().map(cell) }</div> }
}

/// The cell that an arrow key or Enter leads to. Left and right first move the caret through the number.
fn step(event: &KeyboardEvent, (rows, columns): Place) -> Option<Place> {
    let ((row, column), input) = (place_of(event)?, input_of(event));
    let next = match arrow_key(event) {
        Some((0, -1)) if input.selection_start().ok()? != Some(0) => return None,
        Some((0, 1)) if input.selection_end().ok()? != Some(input.value().len() as u32) => return None,
        Some((down, right)) => (row.checked_add_signed(down)?, column.checked_add_signed(right)?),
        None if event.key() == "Enter" => (row + (column + 1) / columns, (column + 1) % columns),
        None => return None,
    };
    (next.0 < rows && next.1 < columns).then(|| {
        event.prevent_default();
        next
    })
}

fn explanation(operation: Operation, selected: Option<Place>, size: Place) -> String {
    let Some(place) = selected else { return "Select a cell to see where it goes. Indices count from 0.".into() };
    let [r, c, rows, columns] = [place.0, place.1, size.0, size.1].map(|number| number.to_string());
    let (row, column) = operation.destination(place, size);
    format!("{}, so [{r}][{c}] goes to [{row}][{column}].", operation.formula([&r, &c, &rows, &columns]))
}

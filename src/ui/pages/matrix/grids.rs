//! The matrix as a grid of fields, with the result drawn beside it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    cell::Cell,
    state::{Action, GridState, Typing},
};
use crate::{
    games::{
        matrix::{
            Matrix, Operation, Place, ReadError,
            session::{Event, Session},
        },
        text::clipped,
    },
    ui::components::{Alert, Scroller},
};

/// How many rows and columns are drawn. The window follows the selected cell.
const WINDOW: usize = 10;
/// A cell with more digits than this scrolls within its field.
const WIDEST_CELL: usize = 12;

#[derive(PartialEq, Properties)]
pub struct GridsProps {
    pub session: Rc<Session>,
    pub grid: GridState,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Grids(GridsProps { session, grid, on_action }: &GridsProps) -> Html {
    let (Some(reading), Some(result)) = (session.reading(), session.result()) else {
        return html! {
            <section class="card grids">
                <p class="note">{ "The grid appears here once the text below is a matrix." }</p>
            </section>
        };
    };
    let (original, operation) = (&reading.matrix, session.operation());
    let size = (original.rows(), original.columns());
    let selected = grid.selected.filter(|place| place.0 < size.0 && place.1 < size.1);
    let destination = selected.map(|place| operation.destination(place, size));

    let field = |place: Place| {
        let typing = grid.typing.iter().find(|typing| typing.place == place);
        let is_selected = Some(place) == selected;
        // A large new grid is not there until its work is done.
        let is_coming = *session.latest() == Event::Deferred && grid.typing.is_empty();
        html! {
            <Cell
                {place}
                {size}
                text={typing.map_or(original.cell(place), |typing| &typing.text).to_string()}
                is_invalid={typing.is_some_and(|typing| !typing.is_valid)}
                {is_selected}
                is_tab_stop={place == selected.unwrap_or_default()}
                takes_focus={is_selected && grid.is_steered && !is_coming}
                {on_action}
            />
        }
    };
    let result_cell = |place: Place| {
        html! {
            <span class={(Some(place) == destination).then_some("selected")}>
                <span>{ clipped(result.cell(place), WIDEST_CELL) }</span>
            </span>
        }
    };
    let class = classes!("turned", grid.is_turning.then_some("turning"), operation.names().0);
    html! {
        <section class="card grids" translate="no">
            <div class="pair">
                <div>
                    <h2>{ format!("Original, {}", original.size()) }</h2>
                    <Scroller name="Original">{ window(original, selected, field) }</Scroller>
                </div>
                <div>
                    <h2 class="operation">{ operation.names().1 }</h2>
                    <Scroller name="Turned">
                        <><div key={grid.turns} {class}>{ window(result, destination, result_cell) }</div></>
                    </Scroller>
                </div>
            </div>
            <Alert text={refusal(grid).map(|error| error.to_string())} />
            <p class="formula">{ operation.formula(["r", "c", "rows", "columns"]) }</p>
            <p class="note" aria-live="polite">{ explanation(operation, selected, size) }</p>
            if size.0.max(size.1) > WINDOW {
                <p class="note">
                    { format!("The grids are cut to {WINDOW} × {WINDOW}. Arrow keys move on through the rest.") }
                </p>
            }
        </section>
    }
}

/// The part of a matrix that holds `focus`.
fn window(matrix: &Matrix, focus: Option<Place>, cell: impl Fn(Place) -> Html) -> Html {
    let span = |at: usize, len: usize| at / WINDOW * WINDOW..len.min((at / WINDOW + 1) * WINDOW);
    let (row, column) = focus.unwrap_or_default();
    let (rows, columns) = (span(row, matrix.rows()), span(column, matrix.columns()));
    let places: Vec<Place> = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))).collect();
    let digits = places.iter().map(|&place| matrix.cell(place).len()).max().unwrap_or(0).min(WIDEST_CELL + 1);
    let style = format!("--columns:{};--side:{};--digits:{digits}", columns.len(), rows.len().max(columns.len()));
    html! { <div class="grid" {style}>{ for places.into_iter().map(cell) }</div> }
}

/// What is wrong with a cell, unless its number is still being typed.
fn refusal(grid: &GridState) -> Option<ReadError> {
    let is_unfinished = |typing: &Typing| Some(typing.place) == grid.selected && matches!(typing.text.trim(), "" | "-");
    let Typing { place, text, .. } = grid.typing.iter().find(|typing| !typing.is_valid && !is_unfinished(typing))?;
    let (row, column) = (place.0 + 1, place.1 + 1);
    Some(match text.trim() {
        "" => ReadError::EmptyCell { row, column },
        text => ReadError::NotAnInteger { row, column, text: text.into() },
    })
}

fn explanation(operation: Operation, selected: Option<Place>, size: Place) -> String {
    let Some(place) = selected else { return "Select a cell to see where it goes. Indices count from 0.".into() };
    let [r, c, rows, columns] = [place.0, place.1, size.0, size.1].map(|number| number.to_string());
    let (row, column) = operation.destination(place, size);
    format!("{}, so [{r}][{c}] goes to [{row}][{column}].", operation.formula([&r, &c, &rows, &columns]))
}

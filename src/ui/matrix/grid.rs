//! The matrix as one grid of fields, which turns into the result.

use std::rc::Rc;

use games::matrix::{Matrix, Operation, Place};
use pages::matrix::{
    rotator::{Event, Rotator},
    tool::{Change, GridState},
};
use readers::matrix::Reading;
use text::clipped;
use yew::prelude::*;

use super::{
    cell::Cell,
    sheet::{Drawn, Sheet, WINDOW},
};
use crate::{
    browser::focus,
    ui::kit::{Button, Icon, alert},
};

/// A cell with more digits than this scrolls within its field.
const WIDEST_CELL: usize = 12;

#[derive(PartialEq, Properties)]
pub struct GridProps {
    /// `None` while the page has no matrix to show.
    pub rotator: Option<Rc<Rotator>>,
    pub last_good: Option<Rc<Reading>>,
    pub grid: GridState,
    pub on_change: Callback<Change>,
    /// What chooses the operation.
    pub children: Html,
}

#[component]
pub fn Grid(GridProps { rotator, last_good, grid, on_change, children }: &GridProps) -> Html {
    let selected_ref = use_node_ref();
    let turn_ref = use_node_ref();
    // A large new grid is not there until its work is done.
    let is_coming = rotator.as_ref().is_some_and(|rotator| rotator.latest == Event::Deferred) && grid.typing.is_empty();
    let takes_focus = grid.is_steered && !is_coming;
    use_effect_with((takes_focus, grid.selected, selected_ref.clone()), |(takes_focus, _, field)| {
        if *takes_focus {
            focus::retype(field);
        }
    });
    let Some(reading) = last_good else { return Html::default() };
    let original = &reading.matrix;
    let rotator = rotator.as_ref().filter(|rotator| rotator.reading().is_some());
    let operation = rotator.map_or(Operation::Clockwise, |rotator| rotator.operation);
    let result = rotator.and_then(|rotator| rotator.result()).filter(|_| !grid.has_bad_cell());
    let size = original.shape();
    let digits = original.widest().min(WIDEST_CELL + 1);
    let selected = grid.selected.filter(|place| rotator.is_some() && place.0 < size.0 && place.1 < size.1);

    let turned = result.filter(|_| grid.is_turned);
    let movement = if turned.is_some() { operation } else { operation.reversed() };
    let is_seen_whole = size.0.max(size.1) <= WINDOW;
    let class = (grid.is_turning && is_seen_whole).then(|| classes!("turning", movement.names().0));
    let animation = (class.unwrap_or_default(), grid.turns);
    let (title, name, shape, followed, draw_cell) = match turned {
        Some(result) => {
            let destination = selected.map(|place| operation.destination(place, size));
            let cell = turned_cell(result.clone(), operation, destination, on_change.clone());
            (operation.names().1.into(), "Turned", result.shape(), destination, cell)
        }
        None => {
            let title = if rotator.is_some() { original.size() } else { "Your last whole matrix".into() };
            (title, "Original", size, selected, field(reading.clone(), grid.clone(), on_change.clone()))
        }
    };
    let leave = {
        let turn_ref = turn_ref.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                focus::on(&turn_ref);
            }
        }
    };
    html! {
        <div class="stack turntable">
            <h2>{ title }</h2>
            <div class="stage" translate="no" inert={rotator.is_none()} onkeydown={leave}>
                <Sheet {name} size={shape} {digits} {followed} anchor_ref={selected_ref} {draw_cell} {animation} />
            </div>
            { alert(grid.refusal()) }
            <div class="row">
                <div ref={turn_ref} class="turn-button" tabindex="-1">
                    if result.is_some() {
                        <Button
                            label={if turned.is_some() { "Turn it back" } else { "Turn it" }}
                            icon={if turned.is_some() { Icon::UNDO } else { Icon::AGAIN }}
                            class="primary"
                            on_press={on_change.reform(|()| Change::Turn)}
                        />
                    }
                </div>
                { children.clone() }
            </div>
            <div class="worked" aria-live="polite">{ selected.map(|place| formula(operation, place, size)) }</div>
        </div>
    }
}

fn field(reading: Rc<Reading>, grid: GridState, on_change: Callback<Change>) -> Callback<Drawn, Html> {
    Callback::from(move |Drawn { place, anchor }| {
        let original = &reading.matrix;
        let typing = grid.typing.iter().find(|typing| typing.place == place);
        let is_selected = Some(place) == grid.selected;
        html! {
            <Cell
                key={place.0 * original.columns() + place.1}
                {place}
                size={original.shape()}
                text={typing.map_or(original.cell(place), |typing| &typing.text).to_string()}
                is_invalid={typing.is_some_and(|typing| !typing.is_valid)}
                {is_selected}
                is_being_edited={is_selected && grid.is_editing}
                tab_stop={anchor}
                on_change={&on_change}
            />
        }
    })
}

/// A tap chooses the cell that it came from. The inner element keeps a number upright as the grid turns.
fn turned_cell(
    result: Rc<Matrix>,
    operation: Operation,
    destination: Option<Place>,
    on_change: Callback<Change>,
) -> Callback<Drawn, Html> {
    Callback::from(move |Drawn { place, anchor }| {
        let origin = operation.reversed().destination(place, result.shape());
        html! {
            <span
                ref={anchor.unwrap_or_default()}
                class={(Some(place) == destination).then_some("selected")}
                onclick={on_change.reform(move |_| Change::Select(origin))}
            >
                <span>{ clipped(result.cell(place), WIDEST_CELL) }</span>
            </span>
        }
    })
}

/// Where a cell goes, and why. It counts from 1, as the numbers beside the grid do.
fn formula(operation: Operation, place: Place, size: Place) -> Html {
    let [r, c, rows, columns] = [place.0 + 1, place.1 + 1, size.0, size.1].map(|number| number.to_string());
    let (row, column) = operation.destination(place, size);
    let line =
        |names @ [r, c, ..]: [&str; 4]| format!("({r}, {c}) → ({})", operation.new_place(names, "+ 1").join(", "));
    html! {
        <>
            <p>{ format!("Row {r}, column {c} goes to row {}, column {}.", row + 1, column + 1) }</p>
            <p class="formula" translate="no">{ line(["r", "c", "rows", "columns"]) }</p>
            <p class="formula" translate="no">{ line([&r, &c, &rows, &columns]) }</p>
        </>
    }
}

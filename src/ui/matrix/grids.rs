//! The matrix as a grid of fields, with the result drawn beside it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    cell::Cell,
    sheet::{Drawn, Sheet, WINDOW},
};
use crate::{
    app::matrix::{
        session::{Event, Session},
        tool::{Change, GridState},
    },
    browser::focus,
    read::matrix::Reading,
    rules::matrix::{Matrix, Operation, Place},
    text::clipped,
    ui::kit::Alert,
};

/// A cell with more digits than this scrolls within its field.
const WIDEST_CELL: usize = 12;

#[derive(PartialEq, Properties)]
pub struct GridsProps {
    /// There is none while the page has no matrix to show.
    pub session: Option<Rc<Session>>,
    pub grid: GridState,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Grids(GridsProps { session, grid, on_change }: &GridsProps) -> Html {
    let selected_ref = use_node_ref();
    let result_ref = use_node_ref();
    // A large new grid is not there until its work is done.
    let is_coming =
        session.as_ref().is_some_and(|session| *session.latest() == Event::Deferred) && grid.typing.is_empty();
    let takes_focus = grid.is_steered && !is_coming;
    use_effect_with((takes_focus, grid.selected, selected_ref.clone()), |(takes_focus, _, field)| {
        if *takes_focus {
            focus::retype(field);
        }
    });
    let Some((session, reading, result)) =
        session.as_ref().and_then(|session| Some((session, session.reading()?, session.result()?)))
    else {
        return html! { <p class="note no-grid">{ "The grid appears here once the text below is a matrix." }</p> };
    };
    let original = &reading.matrix;
    let operation = session.operation();
    let size = (original.rows(), original.columns());
    let digits = original.widest().min(WIDEST_CELL + 1);
    let selected = grid.selected.filter(|place| place.0 < size.0 && place.1 < size.1);
    let destination = selected.map(|place| operation.destination(place, size));

    let is_large = size.0.max(size.1) > WINDOW;
    let animation = (grid.is_turning && !is_large).then(|| classes!("turning", operation.names().0));
    let leave = {
        let result_ref = result_ref.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                focus::on(&result_ref);
            }
        }
    };
    html! {
        <>
            <div class="pair" translate="no">
                <div onkeydown={leave}>
                    <h2>{ format!("Original, {}", original.size()) }</h2>
                    <Sheet
                        name="Original"
                        {size}
                        {digits}
                        followed={selected}
                        anchor_ref={selected_ref}
                        draw_cell={field(reading.clone(), grid.clone(), on_change.clone())}
                    />
                </div>
                <div>
                    <h2 class="operation">{ operation.names().1 }</h2>
                    <Sheet
                        name="Turned"
                        size={(result.rows(), result.columns())}
                        {digits}
                        followed={destination}
                        draw_cell={result_cell((!grid.has_bad_cell()).then(|| result.clone()), destination, is_large)}
                        animation={(animation.unwrap_or_default(), grid.turns)}
                        node_ref={result_ref}
                    />
                </div>
            </div>
            <Alert text={grid.refusal()} />
        </>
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
                size={(original.rows(), original.columns())}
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

/// The cells are empty while there is no result. The inner element keeps a number upright as a small grid turns.
fn result_cell(result: Option<Rc<Matrix>>, destination: Option<Place>, is_large: bool) -> Callback<Drawn, Html> {
    Callback::from(move |Drawn { place, anchor }| {
        let text = result.as_ref().map(|result| clipped(result.cell(place), WIDEST_CELL)).unwrap_or_default();
        html! {
            <span ref={anchor.unwrap_or_default()} class={(Some(place) == destination).then_some("selected")}>
                if is_large { { text } } else { <span>{ text }</span> }
            </span>
        }
    })
}

/// The operation's formula, worked through for the selected cell.
pub fn formula(session: Option<&Session>, selected: Option<Place>) -> Html {
    let lines = session.map(|session| {
        let size = session.reading().map_or((0, 0), |reading| (reading.matrix.rows(), reading.matrix.columns()));
        let operation = session.operation();
        let selected = selected.filter(|place| place.0 < size.0 && place.1 < size.1);
        (operation.formula(["r", "c", "rows", "columns"]), explanation(operation, selected, size))
    });
    let (formula, explanation) = lines.unwrap_or_default();
    html! {
        <div class="worked">
            <p class="formula" translate="no">{ formula }</p>
            <p class="note" aria-live="polite">{ explanation }</p>
        </div>
    }
}

fn explanation(operation: Operation, selected: Option<Place>, size: Place) -> String {
    let Some(place) = selected else {
        return "Select a cell to see where it goes. In the formula, r and c count from 0.".into();
    };
    let [r, c, rows, columns] = [place.0, place.1, size.0, size.1].map(|number| number.to_string());
    let (row, column) = operation.destination(place, size);
    format!("{}, so [{r}][{c}] goes to [{row}][{column}].", operation.formula([&r, &c, &rows, &columns]))
}

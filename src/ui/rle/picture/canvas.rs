//! The grid that is drawn on.

use games::rle::picture::Picture;
use pages::rle::picture::{Change, Place};
use web_sys::Element;
use yew::prelude::*;

use crate::ui::kit::arrow_key;

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub picture: Picture,
    pub cursor: Place,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Canvas(&CanvasProps { ref picture, cursor, ref on_change }: &CanvasProps) -> Html {
    let grid = use_node_ref();
    let size = (picture.height(), picture.width());
    let pointing = |change: fn(Place) -> Change| {
        let grid = grid.clone();
        on_change.reform(move |event: PointerEvent| {
            // The button may have been let go outside the grid.
            place_of(&event, &grid, size)
                .filter(|_| event.buttons() == 1 && event.is_primary())
                .map_or(Change::Release, change)
        })
    };
    let on_key = on_change.clone();
    let onkeydown = move |event| {
        if let Some(change) = key_change(event) {
            on_key.emit(change);
        }
    };
    let row = |(index, pixels): (usize, &[u8])| {
        html! { <Row {index} pixels={pixels.to_vec()} cursor={(cursor.0 == index).then_some(cursor.1)} /> }
    };
    html! {
        <div class="easel" style={format!("--rows:{};--columns:{}", size.0, size.1)}>
            <div
                ref={grid.clone()}
                class="canvas"
                role="grid"
                aria-label="Picture"
                aria-describedby="drawing-keys"
                aria-activedescendant={pixel_id(cursor)}
                tabindex="0"
                translate="no"
                onpointerdown={pointing(Change::Press)}
                onpointermove={pointing(Change::Drag)}
                onpointerup={on_change.reform(|_| Change::Release)}
                onpointerleave={on_change.reform(|_| Change::Release)}
                {onkeydown}
            >
                { for picture.rows().enumerate().map(row) }
            </div>
        </div>
    }
}

#[derive(PartialEq, Eq, Properties)]
struct RowProps {
    index: usize,
    pixels: Vec<u8>,
    /// Its column, if it is in this row.
    cursor: Option<usize>,
}

#[component]
fn Row(RowProps { index, pixels, cursor }: &RowProps) -> Html {
    let pixel = |(column, colour): (usize, &u8)| {
        let class = classes!(format!("colour-{colour}"), (*cursor == Some(column)).then_some("cursor"));
        html! { <div id={pixel_id((*index, column))} role="gridcell" {class}>{ *colour }</div> }
    };
    html! { <div role="row">{ for pixels.iter().enumerate().map(pixel) }</div> }
}

fn pixel_id((row, column): Place) -> String {
    format!("pixel-{row}-{column}")
}

/// The pixel under a pointer. A finger's events all go to the pixel that it first touched, so this goes by position.
fn place_of(event: &PointerEvent, grid: &NodeRef, (rows, columns): Place) -> Option<Place> {
    let area = grid.cast::<Element>()?.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64, count: usize| {
        (((f64::from(at) + 0.5 - start) / length * count as f64) as usize).min(count - 1)
    };
    Some((
        along(event.client_y(), area.y(), area.height(), rows),
        along(event.client_x(), area.x(), area.width(), columns),
    ))
}

fn key_change(event: KeyboardEvent) -> Option<Change> {
    let change = match event.key().as_str() {
        "z" if event.ctrl_key() || event.meta_key() => Change::UndoStroke,
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        " " | "Enter" => Change::Paint(None),
        "Backspace" | "Delete" => Change::Paint(Some(0)),
        key => match key.parse() {
            Ok(colour) => Change::Paint(Some(colour)),
            Err(_) => Change::Step(arrow_key(&event)?),
        },
    };
    event.prevent_default();
    Some(change)
}

//! A matrix with its rows and columns numbered, in a box that scrolls. Only the cells near the view are drawn.

use std::{cell::RefCell, ops::Range, rc::Rc};

use games::matrix::Place;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::focus;

/// How many rows and columns are drawn. The style sheet keeps fewer in view.
pub const WINDOW: usize = 13;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub name: &'static str,
    /// The rows and columns of the matrix.
    pub size: Place,
    /// How many characters a cell must have room for.
    pub digits: usize,
    /// The cell that is brought into view when it changes.
    pub followed: Option<Place>,
    pub draw_cell: Callback<Drawn, Html>,
    /// The cells' class, and a count that starts their animation again.
    pub animation: (Classes, usize),
    pub anchor_ref: NodeRef,
}

/// A cell that is to be drawn.
pub struct Drawn {
    pub place: Place,
    /// One cell stands for the whole sheet, and must take this: the followed cell, or the first if that is not drawn.
    pub anchor: Option<NodeRef>,
}

#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    let scroller = use_node_ref();
    let redraw = use_force_update();
    let anchor_ref = &props.anchor_ref;
    let size = props.size;
    let followed = props.followed;
    // The corner of the window. It moves while drawing, so that a key that follows at once finds its cell.
    let corner = use_mut_ref(Place::default);
    let last_followed = use_mut_ref(|| None);
    if let Some((row, column)) = followed.filter(|_| last_followed.replace(followed) != followed) {
        corner.replace_with(|&mut (top, left)| (start_around(row, top), start_around(column, left)));
    }
    use_effect_with((followed, scroller.clone(), anchor_ref.clone()), |(followed, scroller, anchor)| {
        if followed.is_some() {
            focus::reveal_in(scroller, anchor);
        }
    });

    let (top, left) = *corner.borrow();
    let rows = window(top, size.0);
    let columns = window(left, size.1);
    let anchor = followed.filter(|(row, column)| rows.contains(row) && columns.contains(column));
    let cells = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))).map(|place| {
        let is_anchor = place == anchor.unwrap_or((rows.start, columns.start));
        props.draw_cell.emit(Drawn { place, anchor: is_anchor.then(|| anchor_ref.clone()) })
    });
    let numbers =
        |range: &Range<usize>| range.clone().map(|index| html! { <span>{ index + 1 }</span> }).collect::<Html>();
    let style = format!(
        "--rows:{};--columns:{};--all-rows:{};--all-columns:{};--top:{};--left:{};--digits:{};--row-digits:{}",
        rows.len(),
        columns.len(),
        size.0,
        size.1,
        rows.start,
        columns.start,
        props.digits.max(size.1.to_string().len() - 1),
        size.0.to_string().len(),
    );
    html! {
        <div
            ref={scroller}
            class="scroller sheet"
            role="group"
            aria-label={format!("{} area", props.name)}
            tabindex="0"
            {style}
            onscroll={follow_scroll(size, corner.clone(), redraw)}
        >
            <div class="extent">
                <div class="window">
                    <div class="numbers of-columns" aria-hidden="true">{ numbers(&columns) }</div>
                    <div class="numbers of-rows" aria-hidden="true">{ numbers(&rows) }</div>
                    <div class="turned">
                        <>
                            <div key={props.animation.1} class={classes!("grid", props.animation.0.clone())}>
                                { for cells }
                            </div>
                        </>
                    </div>
                </div>
            </div>
        </div>
    }
}

fn window(start: usize, count: usize) -> Range<usize> {
    let start = start.min(count.saturating_sub(WINDOW));
    start..count.min(start + WINDOW)
}

/// The start of a window that holds `index`, and is as near to `start` as it can be.
fn start_around(index: usize, start: usize) -> usize {
    start.clamp((index + 1).saturating_sub(WINDOW), index)
}

fn follow_scroll(size: Place, corner: Rc<RefCell<Place>>, redraw: UseForceUpdateHandle) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let sheet: Element = event.target_unchecked_into();
        // The window is centred on the view. Where the sheet is too long for a browser, each pixel stands for more.
        let start = |scrolled: i32, view: i32, whole: i32, count: usize| {
            let middle = (f64::from(scrolled) + f64::from(view) / 2.0) / f64::from(whole.max(1));
            let is_at_end = scrolled + view + 1 >= whole;
            let start = if scrolled <= 0 { 0 } else { ((middle * count as f64) as usize).saturating_sub(WINDOW / 2) };
            window(if is_at_end && scrolled > 0 { count } else { start }, count).start
        };
        let top = start(sheet.scroll_top(), sheet.client_height(), sheet.scroll_height(), size.0);
        let left = start(sheet.scroll_left(), sheet.client_width(), sheet.scroll_width(), size.1);
        if corner.replace((top, left)) != (top, left) {
            redraw.force_update();
        }
    })
}

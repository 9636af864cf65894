//! The hundred floor buttons. Floor 1 is at the bottom left, or on a phone, first in a strip that scrolls.

use games::elevator::{Elevator, Floor, State};
use yew::prelude::*;

use crate::{
    browser::focus,
    ui::kit::{Button, arrow_key},
};

const PER_ROW: u8 = 10;

/// The panel's one tab stop.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cursor {
    floor: Floor,
    /// Whether an arrow key put it there, so that the focus must follow.
    is_steered: bool,
}

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub car: Elevator,
    pub on_press: Callback<Floor>,
}

#[component]
pub fn Panel(PanelProps { car, on_press }: &PanelProps) -> Html {
    let cursor = use_state_eq(|| Cursor { floor: Floor::GROUND, is_steered: false });
    let cursor_ref = use_node_ref();
    use_effect_with((*cursor, cursor_ref.clone()), |(cursor, cursor_ref)| {
        if cursor.is_steered {
            focus::on(cursor_ref);
        }
    });
    let on_press = use_callback((on_press.clone(), cursor.setter()), |floor, (on_press, cursor)| {
        cursor.set(Cursor { floor, is_steered: false });
        on_press.emit(floor);
    });

    let key = |floor: Floor| Key {
        floor,
        is_lit: car.calls().contains(&floor),
        is_here: floor == car.floor() && car.state() != State::Moving,
        cursor_ref: (floor == cursor.floor).then(|| cursor_ref.clone()),
    };
    let keys: Vec<Key> = Floor::all().map(key).collect();
    let rows = keys.chunks(PER_ROW.into()).map(|keys| {
        html! { <Row keys={keys.to_vec()} on_press={&on_press} /> }
    });
    let onkeydown = move |event: KeyboardEvent| {
        let Some((down, right)) = arrow_key(&event) else { return };
        event.prevent_default();
        let number = cursor.floor.number().checked_add_signed((right - down * isize::from(PER_ROW)) as i8);
        if let Some(floor) = number.and_then(Floor::new) {
            cursor.set(Cursor { floor, is_steered: true });
        }
    };
    html! {
        <div class="panel" role="toolbar" aria-label="Floors, chosen with the arrow keys" {onkeydown}>{ for rows }</div>
    }
}

#[derive(Clone, PartialEq)]
struct Key {
    floor: Floor,
    is_lit: bool,
    is_here: bool,
    /// There is one only for the key under the cursor.
    cursor_ref: Option<NodeRef>,
}

#[derive(PartialEq, Properties)]
struct RowProps {
    keys: Vec<Key>,
    on_press: Callback<Floor>,
}

#[component]
fn Row(RowProps { keys, on_press }: &RowProps) -> Html {
    let buttons = keys.iter().map(|&Key { floor, is_lit, is_here, ref cursor_ref }| {
        html! {
            <Button
                label={floor.to_string()}
                name={format!("Floor {floor}")}
                class={is_here.then_some("here")}
                pressed={is_lit}
                is_tab_stop={cursor_ref.is_some()}
                node_ref={cursor_ref.clone()}
                on_press={on_press.reform(move |()| floor)}
            />
        }
    });
    html! { <div>{ for buttons }</div> }
}

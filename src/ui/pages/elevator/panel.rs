//! The hundred floor buttons. Floor 1 is at the bottom left.

use yew::prelude::*;

use super::Message;
use crate::{
    games::elevator::{Elevator, Floor, State},
    ui::components::{arrow_key, button, when},
};

const PER_ROW: u8 = 10;

pub fn button_id(floor: Floor) -> String {
    format!("floor-{floor}")
}

/// `cursor` is the one tab stop, which the arrow keys move.
pub fn view(car: &Elevator, cursor: Floor, is_disabled: bool, send: &Callback<Message>) -> Html {
    let key = |floor: Floor| Key {
        floor,
        is_lit: car.calls().contains(&floor),
        is_here: floor == car.floor() && car.state() != State::Moving,
        is_cursor: floor == cursor,
    };
    let keys: Vec<Key> = Floor::all().map(key).collect();
    let rows = keys.rchunks(PER_ROW.into()).map(|keys| html! { <Row keys={keys.to_vec()} {is_disabled} {send} /> });
    let onkeydown = when(send.clone(), move |event: KeyboardEvent| {
        let (down, right) = arrow_key(&event)?;
        event.prevent_default();
        let number = cursor.number().checked_add_signed((right - down * isize::from(PER_ROW)) as i8)?;
        Floor::new(number).map(Message::MoveCursor)
    });
    html! {
        <div class="panel" role="toolbar" aria-label="Floors, chosen with the arrow keys" {onkeydown}>{ for rows }</div>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Key {
    floor: Floor,
    is_lit: bool,
    is_here: bool,
    is_cursor: bool,
}

#[derive(PartialEq, Properties)]
struct Properties {
    keys: Vec<Key>,
    is_disabled: bool,
    send: Callback<Message>,
}

/// As a component, a row is drawn again only when one of its own buttons changes.
#[component]
fn Row(Properties { keys, is_disabled, send }: &Properties) -> Html {
    let buttons = keys.iter().map(|&Key { floor, is_lit, is_here, is_cursor }| {
        button(&floor.to_string(), send.reform(move |()| Message::Press(floor)))
            .id(&button_id(floor))
            .class(if is_here { "here" } else { "" })
            .named(format!("Floor {floor}"))
            .pressed(is_lit)
            .disabled(*is_disabled)
            .tab_stop(is_cursor)
            .html()
    });
    html! { <div>{ for buttons }</div> }
}

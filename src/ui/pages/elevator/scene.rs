//! What a passenger sees: the building, the doors and indicator, and the panel.

use yew::prelude::*;

use super::Message;
use crate::{
    games::elevator::{Direction, Elevator, Floor, State},
    ui::components::{arrow_key, button, when},
};

const PER_ROW: u8 = 10;

pub fn button_id(floor: Floor) -> String {
    format!("floor-{floor}")
}

pub fn view(car: &Elevator, milliseconds_per_floor: u32) -> Html {
    let at = |floor: Floor| format!("--floor:{floor}");
    let arrow = match car.next_stop() {
        Some((_, Direction::Up)) => "▲",
        Some((_, Direction::Down)) => "▼",
        None => "",
    };
    let is_open = car.state() == State::DoorsOpen;
    let description = format!("Floor {}, doors {}", car.floor(), if is_open { "open" } else { "closed" });
    html! {
        <div
            class={classes!("scene", is_open.then_some("open"), car.is_alarmed().then_some("alarmed"))}
            style={format!("--pace:{milliseconds_per_floor}ms")}
            role="img"
            aria-label={description}
            translate="no"
        >
            <div class="shaft">
                <div class="car" style={at(car.floor())} />
                <div>{ for car.calls().iter().map(|&call| html! { <div class="call" style={at(call)} /> }) }</div>
            </div>
            <div class="cabin">
                <div class="indicator"><span>{ arrow }</span><span>{ car.floor().to_string() }</span></div>
                <div class="doorway">
                    <div class="landing">
                        <small>{ if car.floor() == Floor::GROUND { "Exit" } else { "Floor" } }</small>
                        <span>{ car.floor().to_string() }</span>
                    </div>
                    <div class="door" />
                    <div class="door" />
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PanelProperties {
    pub lit: Vec<Floor>,
    /// Where the car stands, unless it is moving.
    pub here: Option<Floor>,
    /// The one tab stop, which the arrow keys move.
    pub cursor: Floor,
    pub is_disabled: bool,
    pub send: Callback<Message>,
}

/// Floor 1 is at the bottom left. As a component, its hundred buttons are not drawn again on every tick.
pub struct Panel;

impl Component for Panel {
    type Message = ();
    type Properties = PanelProperties;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        panel(context.props())
    }
}

fn panel(&PanelProperties { ref lit, here, cursor, is_disabled, ref send }: &PanelProperties) -> Html {
    let floors: Vec<Floor> = Floor::all().collect();
    let buttons = floors.rchunks(PER_ROW.into()).flatten().map(|&floor| {
        button(&floor.to_string(), send.reform(move |()| Message::Press(floor)))
            .id(&button_id(floor))
            .class(if Some(floor) == here { "here" } else { "" })
            .named(format!("Floor {floor}"))
            .pressed(lit.contains(&floor))
            .disabled(is_disabled)
            .tab_stop(floor == cursor)
            .html()
    });
    let onkeydown = when(send.clone(), move |event: KeyboardEvent| {
        let (down, right) = arrow_key(&event)?;
        event.prevent_default();
        let number = cursor.number().checked_add_signed((right - down * isize::from(PER_ROW)) as i8)?;
        Floor::new(number).map(Message::MoveCursor)
    });
    html! {
        <div class="panel" role="toolbar" aria-label="Floors, chosen with the arrow keys" {onkeydown}>
            { for buttons }
        </div>
    }
}

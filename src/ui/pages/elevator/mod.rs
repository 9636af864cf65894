//! The elevator: the car and its panel, the console, and the comparison of schedules.

mod panel;
mod scene;
mod schedules;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::heading;
use crate::{
    browser::{
        device::{self, Chime},
        focus,
    },
    games::elevator::{Action, Console, Floor, Mode, Reply, State, explain},
    ui::{
        components::{COMMAND, Sender, Terminal, alert, button, how_it_works, row, status, switch},
        route::Link,
    },
};

/// With the doors' time on top, no leg takes as long as five seconds.
const LONGEST_LEG_MS: u32 = 3200;
const SLOWEST_FLOOR_MS: u32 = 320;
const DOORS_MS: u32 = 400;
const STOP_MS: u32 = 900;
const RESTART: &str = "restart";

pub struct Page {
    console: Console,
    terminal: Terminal,
    status: String,
    panel_refusal: String,
    /// The panel's one tab stop.
    cursor: Floor,
    /// Made once, since a new callback would count as a change to the panel.
    panel_messages: Callback<Message>,
    is_instant: bool,
    chime: Option<Chime>,
    /// Runs only while there are calls, and stops when the page is dropped.
    clock: Option<Interval>,
    milliseconds_per_floor: u32,
    schedules: schedules::Schedules,
    explains: bool,
    /// Drawn again only between legs, as tracing on every tick would slow the car.
    explanation: Html,
}

#[derive(Clone)]
pub enum Message {
    Type(String),
    Enter,
    Press(Floor),
    MoveCursor(Floor),
    Alarm,
    Tick,
    Restart,
    ToggleInstant,
    ToggleChime,
    Schedules(schedules::Message),
    ToggleExplanation,
}

impl Component for Page {
    type Message = Message;
    type Properties = Link;

    fn create(context: &Context<Self>) -> Self {
        let schedules = schedules::Schedules::from_link(context.props());
        if schedules.is_linked {
            focus::on(schedules::RESULTS);
        } else {
            focus::invite_typing(COMMAND);
        }
        let mut page = Self {
            console: Console::default(),
            terminal: Terminal::default(),
            status: "Press a floor, or use the console.".into(),
            panel_refusal: String::new(),
            cursor: Floor::GROUND,
            panel_messages: Sender::new(context).with(|message| message),
            is_instant: device::prefers_reduced_motion(),
            chime: None,
            clock: None,
            milliseconds_per_floor: 0,
            schedules,
            explains: false,
            explanation: Html::default(),
        };
        page.explain(&Sender::new(context));
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        let is_tick = matches!(message, Message::Tick);
        match message {
            Message::Type(text) => self.terminal.typed = text,
            Message::Enter => {
                let refusal = self.act(Action::Type(self.terminal.typed.clone()), &send);
                self.terminal.settle(refusal);
            }
            Message::Press(floor) => {
                self.cursor = floor;
                self.panel_refusal = self.act(Action::Press(floor), &send).unwrap_or_default();
            }
            Message::MoveCursor(floor) => {
                self.cursor = floor;
                focus::on(&panel::button_id(floor));
            }
            Message::Alarm => _ = self.act(Action::Alarm, &send),
            Message::Tick => _ = self.act(Action::Tick, &send),
            Message::Restart => {
                (self.console, self.terminal, self.clock, self.milliseconds_per_floor) = Default::default();
                self.status = "The car is back on floor 1.".into();
                focus::invite_typing(COMMAND);
            }
            Message::ToggleInstant => {
                self.is_instant = !self.is_instant;
                self.drive(true, &send);
            }
            Message::ToggleChime => self.chime = if self.chime.is_some() { None } else { Chime::new() },
            Message::Schedules(message) => self.schedules.update(message),
            Message::ToggleExplanation => self.explains = !self.explains,
        }
        if !is_tick || self.console.car().state() == State::DoorsOpen {
            self.explain(&send);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (send, car) = (Sender::new(context), self.console.car());
        let has_quit = self.console.mode() == Mode::Quit;
        let alarm = button("Fire alarm", send.on(Message::Alarm)).class("danger").disabled(has_quit);
        html! {
            <>
                { heading("Elevator", vec![alarm.html()]) }
                <div class="ride">
                    { scene::view(car, self.milliseconds_per_floor) }
                    <div class="stack">
                        { panel::view(car, self.cursor, has_quit, &self.panel_messages) }
                        { alert(&self.panel_refusal) }
                    </div>
                    <div class="stack">
                        { status(&self.status) }
                        { self.terminal.view(
                            self.console.transcript(),
                            self.console.prompt(),
                            send.with(Message::Type),
                            send.on(Message::Enter),
                        ) }
                        if has_quit {
                            { button("Start again", send.on(Message::Restart)).primary().id(RESTART).html() }
                        }
                        { row(vec![
                            switch("Instant travel", self.is_instant, send.on(Message::ToggleInstant)),
                            switch("Chime", self.chime.is_some(), send.on(Message::ToggleChime)),
                        ]) }
                    </div>
                </div>
                { self.schedules.view(&send.part(Message::Schedules)) }
                { self.explanation.clone() }
            </>
        }
    }
}

impl Page {
    fn explain(&mut self, send: &Sender<Message>) {
        let trace = self.explains.then(|| explain::trace(&self.console));
        self.explanation = how_it_works(trace, "as no command has been given yet", send.on(Message::ToggleExplanation));
    }

    /// Passes on an action, and returns the reason if it is refused.
    fn act(&mut self, action: Action, send: &Sender<Message>) -> Option<String> {
        if action != Action::Tick {
            (self.panel_refusal, self.terminal.refusal) = Default::default();
        }
        let (before, reply) = (self.console.car().state(), self.console.act(action));
        Terminal::scroll();
        match reply {
            Reply::Refused(refusal) => return Some(refusal.to_string()),
            Reply::AskedForFloor => self.status = self.console.prompt().into(),
            Reply::Selected(floor) => self.status = format!("Floor {floor} is selected."),
            Reply::Alarmed => self.status = Console::DANGER.into(),
            Reply::Moved(movement) if movement.stops => self.arrive(),
            Reply::Quit => {
                self.status = "You have quit.".into();
                focus::on(RESTART);
            }
            Reply::Moved(_) | Reply::Nothing => {}
        }
        // A leg of one floor goes from closed doors to open ones, and never sets a pace of its own.
        if before == State::DoorsClosed {
            self.milliseconds_per_floor = SLOWEST_FLOOR_MS;
        }
        self.drive(before != self.console.car().state(), send);
        None
    }

    fn arrive(&mut self) {
        // After an alarm, the warning matters more than the arrival.
        let warning = if self.status == Console::DANGER { Console::DANGER } else { "" };
        self.status = format!("Ding! Floor {}. {warning}", self.console.car().floor());
        if self.chime.as_ref().is_some_and(|chime| chime.ring().is_err()) {
            self.chime = None;
        }
    }

    /// Keeps the clock running at the pace of what the car is doing, for as long as it has calls.
    fn drive(&mut self, restarts: bool, send: &Sender<Message>) {
        let car = self.console.car();
        let Some((stop, _)) = car.next_stop() else {
            self.clock = None;
            return;
        };
        if self.is_instant {
            self.console.settle();
            (self.clock, self.milliseconds_per_floor) = (None, 0);
            return self.arrive();
        }
        let period = match car.state() {
            _ if self.clock.is_some() && !restarts => return,
            State::DoorsOpen if self.clock.is_some() => STOP_MS,
            State::DoorsOpen => 0,
            State::DoorsClosed => DOORS_MS,
            State::Moving => {
                self.milliseconds_per_floor = SLOWEST_FLOOR_MS.min(LONGEST_LEG_MS / car.floor().distance(stop).max(1));
                self.milliseconds_per_floor
            }
        };
        let tick = send.on(Message::Tick);
        self.clock = Some(Interval::new(period, move || tick.emit(())));
    }
}

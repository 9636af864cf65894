//! The elevator page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    app::{Link, parameters, site},
    browser::undo::Loss,
    rules::elevator::{self, Console, Floor, Mode, Refusal, Reply, Ride, State as CarState},
    text::{read_list, write_list},
};

/// The name of a ride in a link, and the key under which this tab keeps its own.
pub const RIDE: &str = "ride";

/// With the doors' time on top, no leg takes as long as five seconds.
const LONGEST_LEG_MS: u32 = 3200;
const SLOWEST_FLOOR_MS: u32 = 320;
const DOORS_MS: u32 = 400;
const STOP_MS: u32 = 900;

/// The last thing worth saying.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Welcome,
    Restarted,
    AskedForFloor,
    /// The floor that was asked for has been refused.
    BackAtMenu,
    Selected(Floor),
    Alarmed,
    Arrived {
        floor: Floor,
        follows_alarm: bool,
    },
    Quit,
}

#[derive(Clone)]
pub struct State {
    pub console: Rc<Console>,
    /// The console as it was between legs, as tracing on every tick would slow the car.
    pub traced: Rc<Console>,
    /// Everything that has happened, for replaying after a reload.
    pub ride: Rc<Ride>,
    /// How many times that is worth saving: at each command and each stop.
    pub edits: usize,
    pub typed: String,
    pub console_refusal: Option<Refusal>,
    pub panel_refusal: Option<Refusal>,
    pub news: News,
    /// How many times the car has stopped.
    pub arrivals: usize,
    pub is_instant: bool,
    /// The time from one tick to the next. There is none while the car has no calls.
    pub tick_ms: Option<u32>,
    /// How long the drawn car takes to reach the next floor.
    pub floor_ms: u32,
    /// The last ride to have been replaced, as a link to it.
    pub loss: Option<Rc<Loss<Link>>>,
}

pub enum Action {
    Type(String),
    Enter,
    Press(Floor),
    Alarm,
    Tick,
    Restart,
    /// Takes up a ride that a link had replaced.
    Restore(Ride),
    SetInstant(bool),
}

impl State {
    pub fn new(ride: Ride, is_instant: bool) -> Self {
        let console = Rc::new(ride.replay());
        let mut state = Self {
            traced: console.clone(),
            console,
            ride: ride.into(),
            edits: 0,
            typed: String::new(),
            console_refusal: None,
            panel_refusal: None,
            news: News::Welcome,
            arrivals: 0,
            is_instant,
            tick_ms: None,
            floor_ms: 0,
            loss: None,
        };
        state.set_pace(state.console.car().state());
        state
    }

    /// The ride that a link gives, in place of the one that was `kept`.
    pub fn linked(ride: Ride, kept: &Ride, is_instant: bool) -> Self {
        let loss = loss_of(kept).filter(|_| *kept != ride);
        Self { loss, edits: 1, ..Self::new(ride, is_instant) }
    }

    fn take_up(&mut self, ride: Ride, news: News) {
        *self = Self { news, edits: self.edits + 1, ..Self::new(ride, self.is_instant) };
    }

    fn pass_on(&mut self, action: elevator::Action) -> Reply {
        Rc::make_mut(&mut self.ride).record(&action);
        Rc::make_mut(&mut self.console).act(action)
    }

    /// Passes on an action, and returns the reason if it is refused.
    fn act(&mut self, action: elevator::Action) -> Option<Refusal> {
        let is_tick = action == elevator::Action::Tick;
        let before = self.console.car().state();
        if !is_tick {
            self.console_refusal = None;
            self.panel_refusal = None;
        }
        let reply = self.pass_on(action);
        match reply {
            Reply::AskedForFloor => self.news = News::AskedForFloor,
            Reply::Selected(floor) => self.news = News::Selected(floor),
            Reply::Alarmed => self.news = News::Alarmed,
            Reply::Moved(movement) if movement.stops => self.arrive(),
            Reply::Quit => self.news = News::Quit,
            Reply::Refused(_) if self.news == News::AskedForFloor && self.console.mode() == Mode::Menu => {
                self.news = News::BackAtMenu
            }
            Reply::Moved(_) | Reply::Refused(_) | Reply::Nothing => {}
        }
        self.set_pace(before);
        if !is_tick || self.console.car().state() == CarState::DoorsOpen {
            self.traced = self.console.clone();
            self.edits = self.edits + 1;
        }
        if let Reply::Refused(refusal) = reply { Some(refusal) } else { None }
    }

    fn arrive(&mut self) {
        self.news = News::Arrived { floor: self.console.car().floor(), follows_alarm: self.news == News::Alarmed };
        self.arrivals += 1;
        for refusal in [&mut self.console_refusal, &mut self.panel_refusal] {
            refusal.take_if(|refusal| *refusal == Refusal::Alarm);
        }
    }

    /// Fits the ticks to what the car is doing, which was `before` until now.
    fn set_pace(&mut self, before: CarState) {
        // A leg of one floor goes from closed doors to open ones, and never sets a pace of its own.
        if before == CarState::DoorsClosed {
            self.floor_ms = SLOWEST_FLOOR_MS;
        }
        let car = self.console.car();
        self.tick_ms = match (car.next_stop(), car.state()) {
            (None, _) => None,
            _ if self.is_instant => {
                while !self.console.car().is_idle() {
                    self.pass_on(elevator::Action::Tick);
                }
                self.traced = self.console.clone();
                self.floor_ms = 0;
                self.arrive();
                None
            }
            (_, now) if now == before && self.tick_ms.is_some() => self.tick_ms,
            (_, CarState::DoorsOpen) if self.tick_ms.is_some() => Some(STOP_MS),
            (_, CarState::DoorsOpen) => Some(0),
            (_, CarState::DoorsClosed) => Some(DOORS_MS),
            (Some((stop, _)), CarState::Moving) => {
                self.floor_ms = SLOWEST_FLOOR_MS.min(LONGEST_LEG_MS / car.floor().distance(stop).max(1));
                Some(self.floor_ms)
            }
        };
    }
}

pub fn ride_in(link: &Link) -> Option<Ride> {
    let (parameters::Ride { ride }, _) = link.read();
    ride.map(|steps| Ride::of_steps(&read_list(&steps)))
}

fn loss_of(ride: &Ride) -> Option<Rc<Loss<Link>>> {
    let link = || Link::to(site::ELEVATOR.page.route, (RIDE, write_list(&ride.steps()).into()), &());
    (*ride != Ride::default()).then(|| Loss::new("Your ride was replaced.", link()).into())
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Type(text) => state.typed = text,
            Action::Enter if state.console.mode() == Mode::Quit => {}
            Action::Enter => {
                state.console_refusal = state.act(elevator::Action::Type(state.typed.clone()));
                if state.console_refusal.is_none() {
                    state.typed.clear();
                }
            }
            Action::Press(floor) => state.panel_refusal = state.act(elevator::Action::Press(floor)),
            Action::Alarm => _ = state.act(elevator::Action::Alarm),
            Action::Tick => _ = state.act(elevator::Action::Tick),
            Action::Restart => state.take_up(Ride::default(), News::Restarted),
            Action::Restore(ride) => {
                let loss = loss_of(&state.ride);
                state.take_up(ride, News::Welcome);
                state.loss = loss;
            }
            Action::SetInstant(is_instant) => {
                state.is_instant = is_instant;
                state.set_pace(state.console.car().state());
            }
        }
        self
    }
}

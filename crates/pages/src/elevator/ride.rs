//! A ride in the elevator: its console, and the pace of its ticks.

use std::rc::Rc;

use games::elevator::{self, Console, Floor, Mode, Refusal, Reply, Ride, State as CarState};
use site::Route;
use text::{read_list, write_list};

use crate::{
    Effect, Effects, Link, PageState, World, parameters,
    store::{Key, keys::INSTANT_TRAVEL},
};

const ROUTE: &str = Route::Elevator.path();
static RIDE: Key<Ride> = Key::in_tab("ride");

/// With the doors' time on top, no leg takes as long as five seconds.
const LONGEST_LEG_MS: u32 = 3200;
const SLOWEST_FLOOR_MS: u32 = 320;
const DOORS_MS: u32 = 400;
const STOP_MS: u32 = 900;

/// The last thing worth saying.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum News {
    #[default]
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

#[derive(Clone, Default, PartialEq, Eq)]
pub struct State {
    pub console: Rc<Console>,
    /// The console as it was between legs, as tracing on every tick would slow the car.
    pub traced: Rc<Console>,
    /// Everything that has happened, for replaying after a reload.
    pub ride: Rc<Ride>,
    pub typed: String,
    pub console_refusal: Option<Refusal>,
    pub panel_refusal: Option<Refusal>,
    pub news: News,
    /// How many times the car has stopped.
    pub arrivals: usize,
    pub is_instant: bool,
    /// The time from one tick to the next. `None` while the car has no calls.
    pub tick_ms: Option<u32>,
    /// How long the drawn car takes to reach the next floor.
    pub floor_ms: u32,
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
    fn new(ride: Ride, is_instant: bool) -> Self {
        let console = Rc::new(ride.replay());
        let mut state = Self { traced: console.clone(), console, ride: ride.into(), is_instant, ..Self::default() };
        state.set_pace(state.console.car().state());
        state
    }

    /// Goes on with this tab's ride, unless the link gives another.
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action>) {
        let kept = RIDE.load(&world.store).unwrap_or_default();
        let is_instant = INSTANT_TRAVEL.load(&world.store).map_or(world.prefers_reduced_motion, |note| note == "true");
        let Some(ride) = ride_in(link).filter(|_| !link.is_to_a_step()) else {
            return (Self::new(kept, is_instant), Vec::new());
        };

        // A reload should go on with this ride, and not start it again.
        let mut effects = vec![Effect::SetAddress(Route::Elevator.fragment())];
        if kept != ride {
            effects.extend(offer_back(&kept));
        }
        let state = Self::new(ride, is_instant);
        effects.push(state.save());
        (state, effects)
    }

    fn save(&self) -> Effect<Action> {
        Effect::Store(vec![RIDE.save(&self.ride)])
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
        }
        if let Reply::Refused(refusal) = reply { Some(refusal) } else { None }
    }

    fn arrive(&mut self) {
        if self.console.mode() != Mode::Quit {
            self.news = News::Arrived { floor: self.console.car().floor(), follows_alarm: self.news == News::Alarmed };
        }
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

fn offer_back(ride: &Ride) -> Option<Effect<Action>> {
    if *ride == Ride::default() {
        return None;
    }
    let link = Link::to(Route::Elevator, ("ride", write_list(&ride.steps()).into()), &());
    Some(Effect::undo(ROUTE, "Your ride was replaced.", &link))
}

impl PageState for State {
    type Action = Action;

    fn update(&mut self, action: Action, _: &mut World) -> Effects<Action> {
        let mut effects = Vec::new();
        match action {
            Action::Type(text) => {
                self.typed = text;
                return effects;
            }
            Action::Enter if self.console.mode() == Mode::Quit => return effects,
            Action::Enter => {
                self.console_refusal = self.act(elevator::Action::Type(self.typed.clone()));
                if self.console_refusal.is_none() {
                    self.typed.clear();
                }
            }
            Action::Press(floor) => self.panel_refusal = self.act(elevator::Action::Press(floor)),
            Action::Alarm => _ = self.act(elevator::Action::Alarm),
            Action::Tick => {
                self.act(elevator::Action::Tick);
                // Saving at every floor would slow the car.
                if self.console.car().state() != CarState::DoorsOpen {
                    return effects;
                }
            }
            Action::Restart => *self = Self { news: News::Restarted, ..Self::new(Ride::default(), self.is_instant) },
            Action::Restore(ride) => {
                effects.extend(offer_back(&self.ride));
                *self = Self::new(ride, self.is_instant);
            }
            Action::SetInstant(is_instant) => {
                self.is_instant = is_instant;
                self.set_pace(self.console.car().state());
                effects.push(Effect::Store(vec![INSTANT_TRAVEL.save(is_instant)]));
            }
        }
        effects.push(self.save());
        effects
    }
}

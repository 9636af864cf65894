//! The menu and the panel, which drive one car and write one transcript.

use super::{Direction, Elevator, Floor, Movement, Refusal};
use crate::games::{
    trace::MAX_STEPS,
    transcript::{Tone, Transcript},
};

/// What the console is waiting for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Menu,
    Floor,
    Quit,
}

/// Anything that can happen to the elevator.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Type(String),
    Press(Floor),
    Alarm,
    Tick,
}

/// What came of an action.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Nothing,
    AskedForFloor,
    Selected(Floor),
    Refused(Refusal),
    Alarmed,
    Moved(Movement),
    Quit,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Console {
    car: Elevator,
    mode: Mode,
    transcript: Transcript,
    /// The number of the line that the present leg is written on.
    leg_line: usize,
    /// As many of the actions as a trace could show.
    history: Vec<Action>,
}

impl Console {
    pub const DANGER: &str = "Danger! You must exit the building now!";

    pub fn car(&self) -> &Elevator {
        &self.car
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn history(&self) -> &[Action] {
        &self.history
    }

    pub fn prompt(&self) -> &'static str {
        match self.mode {
            Mode::Menu => "Menu: s = select a floor, f = fire alarm, q = quit",
            Mode::Floor => "Which floor, from 1 to 100?",
            Mode::Quit => "",
        }
    }

    pub fn act(&mut self, action: Action) -> Reply {
        let reply = match (&action, self.mode) {
            // A trip that was under way still finishes, so that nobody is left between floors.
            (Action::Tick, _) => self.car.tick().map_or(Reply::Nothing, Reply::Moved),
            (_, Mode::Quit) => Reply::Nothing,
            (Action::Press(floor), _) => self.select(Ok(*floor)),
            (Action::Alarm, _) => self.alarm(),
            (Action::Type(line), Mode::Floor) => self.select(line.parse().map_err(Refusal::from)),
            (Action::Type(line), Mode::Menu) => match line.trim() {
                "s" | "S" => Reply::AskedForFloor,
                "f" | "F" => self.alarm(),
                "q" | "Q" => Reply::Quit,
                _ => Reply::Refused(Refusal::UnknownCommand),
            },
        };
        self.mode = match reply {
            Reply::Nothing | Reply::Moved(_) => self.mode,
            // The panel does not answer the console's question.
            _ if matches!(action, Action::Press(_)) => self.mode,
            Reply::AskedForFloor => Mode::Floor,
            Reply::Quit => Mode::Quit,
            Reply::Selected(_) | Reply::Refused(_) | Reply::Alarmed => Mode::Menu,
        };
        self.print(reply);
        if self.history.len() < MAX_STEPS {
            self.history.push(action);
        }
        reply
    }

    /// Ticks until every call is served.
    pub fn settle(&mut self) {
        while !self.car.is_idle() {
            self.act(Action::Tick);
        }
    }

    fn select(&mut self, floor: Result<Floor, Refusal>) -> Reply {
        floor
            .and_then(|floor| self.car.select_floor(floor).map(|()| floor))
            .map_or_else(Reply::Refused, Reply::Selected)
    }

    fn alarm(&mut self) -> Reply {
        self.car.fire_alarm();
        Reply::Alarmed
    }

    fn print(&mut self, reply: Reply) {
        let (tone, text) = match reply {
            Reply::Nothing | Reply::AskedForFloor | Reply::Selected(_) => return,
            Reply::Moved(movement) => return self.print_movement(movement),
            Reply::Refused(refusal) => (Tone::Warning, refusal.to_string()),
            Reply::Alarmed => (Tone::Warning, Self::DANGER.into()),
            Reply::Quit => (Tone::Plain, "Goodbye.".into()),
        };
        self.transcript.print(tone, text);
    }

    fn print_movement(&mut self, movement: Movement) {
        if movement.starts_leg {
            let opening = if movement.direction == Direction::Up { "Going up" } else { "Going down" };
            self.leg_line = self.transcript.print(Tone::Plain, opening.into());
        }
        let ending = if movement.stops { "..Ding!" } else { "" };
        self.transcript.extend(self.leg_line, &format!("..{}{ending}", movement.reached));
    }
}

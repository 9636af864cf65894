//! The menu and the panel, which drive one car.

use super::{Elevator, Floor, Movement, Refusal};

/// What the menu is waiting for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Menu,
    Floor,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    AskForFloor,
    /// A floor given at the menu.
    Select(Floor),
    /// A floor pressed on the panel, which leaves the menu's question standing.
    Press(Floor),
    Alarm,
    Quit,
    /// A line that could not be read, after which the menu starts again.
    Invalid(Refusal),
    Tick,
}

impl Command {
    /// What a typed line means while the menu is in `mode`.
    pub fn read(line: &str, mode: Mode) -> Self {
        match (mode, line.trim()) {
            (Mode::Floor, floor) => {
                floor.parse().map_or_else(|error| Self::Invalid(Refusal::InvalidFloor(error)), Self::Select)
            }
            (_, "s" | "S") => Self::AskForFloor,
            (_, "f" | "F") => Self::Alarm,
            (_, "q" | "Q") => Self::Quit,
            _ => Self::Invalid(Refusal::UnknownCommand),
        }
    }
}

/// What came of a command.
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

/// ```
/// use games::elevator::{Command, Floor, Reply, Controller};
/// assert_eq!(Controller::default().act(Command::Press(Floor::TOP)), Reply::Selected(Floor::TOP));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Controller {
    car: Elevator,
    mode: Mode,
}

impl Controller {
    pub fn car(&self) -> &Elevator {
        &self.car
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn act(&mut self, command: Command) -> Reply {
        let (mode, reply) = match command {
            // A trip that was under way still finishes, so that nobody is left between floors.
            Command::Tick => (self.mode, self.car.tick().map_or(Reply::Nothing, Reply::Moved)),
            _ if self.mode == Mode::Quit => (Mode::Quit, Reply::Nothing),
            Command::AskForFloor => (Mode::Floor, Reply::AskedForFloor),
            Command::Select(floor) => (Mode::Menu, self.select(floor)),
            Command::Press(floor) => (self.mode, self.select(floor)),
            Command::Alarm => {
                self.car.fire_alarm();
                (Mode::Menu, Reply::Alarmed)
            }
            Command::Quit => (Mode::Quit, Reply::Quit),
            Command::Invalid(refusal) => (Mode::Menu, Reply::Refused(refusal)),
        };
        self.mode = mode;
        reply
    }

    fn select(&mut self, floor: Floor) -> Reply {
        self.car.select_floor(floor).map_or_else(Reply::Refused, |()| Reply::Selected(floor))
    }
}

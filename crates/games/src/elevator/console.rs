//! A controller with its transcript, which the menu and the panel write alike.

use text::clipped;

use super::{Command, Controller, Direction, Elevator, Floor, Mode, Movement, Reply};
use crate::{Tone, Transcript};

/// "How it works" never shows more steps than this.
const MAX_HISTORY: usize = 5000;
const LONGEST_ECHO: usize = 40;

/// Anything that can happen to the elevator.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Type(String),
    Press(Floor),
    Alarm,
    Tick,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Console {
    controller: Controller,
    transcript: Transcript,
    /// The number of the line that the present leg is written on.
    leg_line: usize,
    /// As many of the actions as a trace could show.
    history: Vec<Action>,
}

impl Console {
    pub const DANGER: &str = "Danger! You must exit the building now!";

    pub fn car(&self) -> &Elevator {
        self.controller.car()
    }

    pub fn mode(&self) -> Mode {
        self.controller.mode()
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn history(&self) -> &[Action] {
        &self.history
    }

    pub fn prompt(&self) -> &'static str {
        match self.mode() {
            Mode::Menu => "Menu: s = select a floor, f = fire alarm, q = quit",
            Mode::Floor => "Which floor, from 1 to 100?",
            Mode::Quit => "",
        }
    }

    pub fn act(&mut self, action: Action) -> Reply {
        let was_asked = self.mode() == Mode::Floor;
        let reply = self.controller.act(match &action {
            Action::Type(line) => Command::read(line, self.mode()),
            Action::Press(floor) => Command::Press(*floor),
            Action::Alarm => Command::Alarm,
            Action::Tick => Command::Tick,
        });
        // A button is shown as it would be typed, so that the panel and the menu write alike.
        let typed = match &action {
            _ if reply == Reply::Nothing => Vec::new(),
            Action::Type(line) => vec![clipped(line.trim(), LONGEST_ECHO)],
            Action::Press(floor) if was_asked => vec![floor.to_string()],
            Action::Press(floor) => vec!["s".into(), floor.to_string()],
            Action::Alarm => vec!["f".into()],
            Action::Tick => Vec::new(),
        };
        for line in typed {
            self.transcript.print(Tone::Echo, format!("> {line}"));
        }
        self.print(reply);
        if self.history.len() < MAX_HISTORY {
            self.history.push(action);
        }
        reply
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

//! `games::elevator` as first released. This file never changes.

use std::{error::Error, fmt::Display};

use chalkbox::games::{
    Dice,
    elevator::{
        Action, Console, Direction, Elevator, Floor, InvalidFloor, Mode, Movement, Refusal, Reply, State, explain,
        schedule::{self, CallsError, Policy, Schedule},
    },
    trace::{Outline, Trace},
    transcript::Transcript,
};

use super::Value;

const _: &Outline = &explain::OUTLINE;
const _: fn(&Console) -> Trace = explain::trace;

const _: usize = schedule::MAX_CALLS;
const _: fn(&str) -> Result<Vec<Floor>, CallsError> = schedule::read_calls;
const _: fn(&[Floor]) -> String = schedule::write_calls;
const _: fn(usize, &mut Dice) -> Vec<Floor> = schedule::random_calls;

variants! { CallsError = Empty, NotAFloor { position: usize, text: String }, TooMany }
variants! { Direction = Up, Down }
fields! { Movement = direction: Direction, reached: Floor, starts_leg: bool, stops: bool }
variants! { State = DoorsOpen, DoorsClosed, Moving }
variants! { Action = Type(String), Press(Floor), Alarm, Tick }
variants! { Mode = Menu, Floor, Quit }
variants! { Reply = Nothing, AskedForFloor, Selected(Floor), Refused(Refusal), Alarmed, Moved(Movement), Quit }

variants! { Policy = FirstCome, NearestFirst, Look }
const _: [Policy; 3] = Policy::ALL;
const _: fn(Policy) -> &'static str = Policy::name;
const _: fn(Policy, Floor, &[Floor]) -> Schedule = Policy::schedule;

fields! { Schedule = served: Vec<(Floor, u32)> }
const _: fn(&Schedule) -> Vec<Floor> = Schedule::stops;
const _: fn(&Schedule) -> u32 = Schedule::travelled;
const _: fn(&Schedule) -> Option<String> = Schedule::mean_wait;

const _: fn(Floor) -> Elevator = Elevator::at;
const _: fn(&Elevator) -> Floor = Elevator::floor;
const _: fn(&Elevator) -> State = Elevator::state;
const _: fn(&Elevator) -> &[Floor] = Elevator::calls;
const _: fn(&Elevator) -> bool = Elevator::is_alarmed;
const _: fn(&Elevator) -> bool = Elevator::is_idle;
const _: fn(&mut Elevator, Floor) -> Result<(), Refusal> = Elevator::select_floor;
const _: fn(&mut Elevator) = Elevator::fire_alarm;
const _: fn(&Elevator) -> Option<(Floor, Direction)> = Elevator::next_stop;
const _: fn(&mut Elevator) -> Option<Movement> = Elevator::tick;

variants! { Refusal = UnknownCommand, InvalidFloor(InvalidFloor), AlreadyThere(Floor), Alarm }
const _: fn(InvalidFloor) -> Refusal = From::from;

const _: &str = Console::DANGER;
const _: fn(&Console) -> &Elevator = Console::car;
const _: fn(&Console) -> Mode = Console::mode;
const _: fn(&Console) -> &Transcript = Console::transcript;
const _: fn(&Console) -> &[Action] = Console::history;
const _: fn(&Console) -> &'static str = Console::prompt;
const _: fn(&mut Console, Action) -> Reply = Console::act;
const _: fn(&mut Console) = Console::settle;

const _: Floor = Floor::GROUND;
const _: Floor = Floor::TOP;
const _: fn(u8) -> Option<Floor> = Floor::new;
const _: fn() -> Vec<Floor> = || Floor::all().rev().collect();
const _: fn(Floor) -> u8 = Floor::number;
const _: fn(Floor, Floor) -> u32 = Floor::distance;
const _: fn(&str) -> Result<Floor, InvalidFloor> = str::parse;

const _: InvalidFloor = InvalidFloor;

implements! { Schedule, Action: Value }
implements! { Policy, Direction, Movement, State, Reply: Value + Copy }
implements! { Mode: Value + Copy + Default }
implements! { Floor: Value + Copy + Display + Ord }
implements! { Refusal, InvalidFloor: Value + Copy + Error }
implements! { Elevator, Console: Value + Default }
implements! { CallsError: Value + Error }

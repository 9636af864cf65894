//! What b198f3a added to `games::elevator`. This file never changes.

use std::{error::Error, fmt::Debug, hash::Hash};

use chalkbox::games::{
    Dice,
    elevator::{
        Action, Command, Console, Direction, Elevator, Floor, Mode, Refusal, Reply, Ride, Session,
        comparison::{self, Journey, Method, Problem, ProblemError, Visit},
        exercise, look,
        rush::{self, Attempt, Level, Place, Puzzle, Rider, Trip},
    },
    marking::Exercise,
    number::NumberError,
    saved::Saved,
    stars::Stars,
    trace::{Outline, Trace},
};

use crate::api::Value;

const _: fn(&mut Ride, &Action) = Ride::record;
const _: fn(&[String]) -> Ride = Ride::of_steps;
const _: fn(&Ride) -> Vec<String> = Ride::steps;
const _: fn(&Ride) -> Console = Ride::replay;

has_variants! { Command = AskForFloor, Select(Floor), Press(Floor), Alarm, Quit, Invalid(Refusal), Tick }
const _: fn(&str, Mode) -> Command = Command::read;

const _: fn(&Session) -> &Elevator = Session::car;
const _: fn(&Session) -> Mode = Session::mode;
const _: fn(&mut Session, Command) -> Reply = Session::act;

const _: u32 = comparison::MAX_TOP;
const _: fn(&str) -> Result<u32, ProblemError> = comparison::read_top;
const _: fn(usize, u32, &mut Dice) -> String = comparison::random_calls;

has_variants! {
    ProblemError = Top(NumberError), Start(NumberError), NoCalls, Call { position: usize, error: NumberError }, TooMany
}

has_variants! { Method = FirstCome, NearestFirst, Look, Scan, CircularScan, CircularLook }
const _: [Method; 6] = Method::ALL;
const _: fn(Method) -> &'static str = Method::name;

const _: fn(&str, &str, Direction, &str) -> Result<Problem, ProblemError> = Problem::read;
const _: fn(&Problem) -> u32 = Problem::top;
const _: fn(&Problem, Method) -> Journey = Problem::journey;

fields! { Visit = position: u32, travelled: u32, is_call: bool }

fields! { Journey = visits: Vec<Visit> }

fn _journey_calls(value: &Journey) -> impl Iterator<Item = &Visit> {
    Journey::calls(value)
}

const _: fn(&Journey) -> u32 = Journey::travelled;
const _: fn(&Journey) -> Option<String> = Journey::mean_wait;
const _: fn(&Journey) -> String = Journey::describe;

const _: &Exercise = &exercise::EXERCISE;

const _: &Outline = &look::OUTLINE;
const _: fn(&Console) -> bool = look::has_queued;
const _: fn(&Console) -> Trace = look::trace;
const _: fn(Floor, &[Floor]) -> Trace = look::trace_calls;

const _: [Level; 12] = rush::LEVELS;
const _: fn(i32) -> Puzzle = rush::daily;
const _: fn(&Puzzle) -> Vec<u8> = rush::look_route;
const _: fn(&Puzzle) -> Vec<u8> = rush::best_route;

const _: fn(Level) -> &'static str = |value| value.tip;
const _: fn(&Level) -> Puzzle = Level::puzzle;

const _: fn(&Attempt) -> &[u8] = Attempt::stops;
const _: fn(&Attempt) -> Option<(usize, Stars)> = Attempt::record;

has_variants! { rush::Action = Stop(u8), Undo, Restart, Resume(Attempt) }

const _: fn(Puzzle) -> rush::Session = rush::Session::new;
const _: fn(&mut rush::Session, rush::Action) = rush::Session::act;
const _: fn(&rush::Session) -> &Puzzle = rush::Session::puzzle;
const _: fn(&rush::Session) -> &Attempt = rush::Session::attempt;
const _: fn(&rush::Session) -> Trip = rush::Session::trip;
const _: fn(&rush::Session) -> usize = rush::Session::floors;
const _: fn(&rush::Session) -> usize = rush::Session::look_floors;
const _: fn(&rush::Session) -> usize = rush::Session::best_floors;
const _: fn(&rush::Session) -> &[u8] = rush::Session::best_route;
const _: fn(&rush::Session) -> Option<Stars> = rush::Session::stars;
const _: fn(&rush::Session, u8) -> bool = rush::Session::can_stop_at;

fields! { Rider = from: u8, to: u8 }

fields! { Puzzle = top: u8, start: u8, seats: Option<usize>, riders: Vec<Rider> }
const _: fn(&Puzzle, &[u8]) -> usize = Puzzle::length_of;

has_variants! { Place = Waiting, Aboard, Delivered }

const _: fn(&Puzzle, &[u8]) -> Trip = Trip::after;
const _: fn(&Trip) -> u8 = Trip::floor;
const _: fn(&Trip, Place) -> usize = Trip::count;

fn _trip_riders<'a>(value: &'a Trip, place: Place, puzzle: &'a Puzzle) -> impl Iterator<Item = Rider> + 'a {
    Trip::riders(value, place, puzzle)
}

const _: fn(&Trip) -> bool = Trip::is_done;
const _: fn(&Trip, &Puzzle) -> bool = Trip::has_room;
const _: fn(Trip, u8, &Puzzle) -> Trip = Trip::stopping_at;
const _: fn(&Trip, &Puzzle) -> Vec<u8> = Trip::calls;

implements! { Problem, Journey, rush::Action, rush::Session, Puzzle: Value }
implements! { Command, Method, Visit, Rider: Value + Copy }
implements! { Place: Value + Copy + Hash }
implements! { Session: Value + Default }
implements! { Ride, Attempt: Value + Default + Saved }
implements! { ProblemError: Value + Error }
implements! { Trip: Value + Hash }
implements! { Level: Debug + Eq + Send + Sync }

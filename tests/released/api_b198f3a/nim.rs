//! What b198f3a added to `games::nim`. This file never changes.

use std::fmt::Debug;

use chalkbox::games::{
    Dice,
    marking::Exercise,
    nim::{
        self, Action, Console, Event, Game, Move, Opponent, Options, Question, Refusal, Seat, Session, Stored, Tally,
        exercise, explain,
        ladder::{self, Attempt, Level},
    },
    saved::Saved,
    stars::Stars,
    trace::Trace,
};

use crate::api::Value;

const _: fn(Options, bool) -> Vec<&'static [u32]> = nim::offers;
const _: fn(&str, &Session) -> Result<Action, Refusal> = nim::read_answer;

const _: fn(&mut Console, Action, &mut Dice) -> Result<(), Refusal> = Console::act;
const _: fn(&Console) -> &Session = Console::session;
const _: fn(&Console) -> Vec<String> = Console::latest;
const _: fn(&Console) -> Vec<String> = Console::answers;

has_variants! {
    Action = SetPiles(Vec<u32>), Take(Move), PlayAgain, Stop, Undo, Redo, Start(Game), PutAside, SetOpponent(Opponent),
    UseCoreRules, ResetTally
}

has_variants! {
    Event = Began { piles: Vec<u32> }, Took { seat: Seat, play: Move, left: u32 }, Won(Seat),
    Undone { piles: Vec<u32> }, PutAside, SeriesEnded
}

const _: fn(&mut Session, Action, &mut Dice) -> Result<Vec<Event>, Refusal> = Session::act;
const _: fn(&Session) -> Options = Session::options;
const _: fn(&Session) -> Option<&Game> = Session::game;
const _: fn(&Session) -> bool = Session::has_several_piles;
const _: fn(&Session) -> Question = Session::question;
const _: fn(&Session) -> Tally = Session::tally;
const _: fn(&Session) -> bool = Session::can_undo;
const _: fn(&Session) -> bool = Session::can_redo;

const _: fn(Stored, Tally) -> Stored = Stored::after;
const _: fn(Stored, Tally) -> Stored = Stored::counting;

const _: &Exercise = &exercise::EXERCISE;

const _: fn(&[String]) -> Trace = explain::trace_answers;

const _: [Level; 12] = ladder::LEVELS;

const _: fn(Level) -> &'static str = |value| value.title;
const _: fn(Level) -> &'static str = |value| value.idea;
const _: fn(&Level) -> Game = Level::game;

const _: fn(&Attempt) -> Option<Stars> = Attempt::record;

has_variants! { ladder::Action = Take(Move), Hint, Undo, Restart, Resume(Attempt) }

const _: fn(&'static Level, &mut Dice) -> ladder::Session = ladder::Session::new;
const _: fn(&mut ladder::Session, ladder::Action, &mut Dice) = ladder::Session::act;
const _: fn(&ladder::Session) -> &Console = ladder::Session::console;
const _: fn(&ladder::Session) -> Attempt = ladder::Session::attempt;
const _: fn(&ladder::Session) -> Option<Stars> = ladder::Session::stars;

implements! { Action, Event, ladder::Action, ladder::Session: Value }
implements! { Session: Value + Default }
implements! { Attempt: Value + Saved }
implements! { Level: Debug + Eq + Send + Sync }

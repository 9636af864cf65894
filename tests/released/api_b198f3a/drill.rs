//! `games::drill` as b198f3a released it. This file never changes.

use chalkbox::games::{
    drill::{Action, Question, Session, Topic},
    marking::Mark,
    saved::Saved,
};

use crate::api::{Serde, Value};

has_variants! { Topic = Rle, Matrix }

const _: fn(&Question) -> String = Question::instruction;
const _: fn(&Question) -> &str = Question::given;

has_variants! { Action = Try(String), Reveal, Next }

const _: fn(Topic, u32) -> Session = Session::new;
const _: fn(&mut Session, Action) = Session::act;
const _: fn(&Session) -> Question = Session::question;
const _: fn(&Session) -> u32 = Session::number;
const _: fn(&Session) -> bool = Session::is_tried;
const _: fn(&Session) -> Option<&str> = Session::latest;
const _: fn(&Session) -> Option<Mark> = Session::mark;
const _: fn(&Session) -> Option<String> = Session::answer;
const _: fn(&Session) -> (u32, u32) = Session::score;

implements! { Question, Action: Value }
implements! { Topic: Value + Copy + Serde }
implements! { Session: Value + Saved }

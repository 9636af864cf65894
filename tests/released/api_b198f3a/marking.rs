//! `games::marking` as b198f3a released it. This file never changes.

use std::fmt::Debug;

use chalkbox::games::{
    Dice,
    marking::{Case, Exercise, Mark, Mistake, Outcome},
};

use crate::api::Value;

fields! { Mistake = name: &'static str, advice: &'static str }

has_variants! { Outcome = Right, Wrong(String), Unread(String) }

const _: fn(Mark) -> Outcome = |value| value.outcome;
const _: fn(Mark) -> Option<String> = |value| value.taken;
const _: fn(Mark) -> Vec<Mistake> = |value| value.suspects;
const _: fn(Mark) -> Vec<String> = |value| value.notes;
const _: fn(&Mark) -> bool = Mark::is_right;
const _: fn(&Mark) -> &[Mistake] = Mark::diagnoses;

const _: fn(Case) -> &'static str = |value| value.purpose;
const _: fn(Case) -> String = |value| value.input;

const _: fn(Exercise) -> &'static str = |value| value.program;
const _: fn(Exercise) -> &'static str = |value| value.guidance;
const _: fn(Exercise) -> bool = |value| value.has_console_format;
const _: fn(Exercise) -> fn(&mut Dice) -> Vec<Case> = |value| value.cases;
const _: fn(Exercise) -> fn(&str) -> String = |value| value.right;
const _: fn(Exercise) -> fn(&str) -> Vec<(Mistake, String)> = |value| value.wrong;
const _: fn(Exercise) -> fn(&str, &str) -> Mark = |value| value.mark;

implements! { Outcome, Mark, Case: Value }
implements! { Mistake: Value + Copy }
implements! { Exercise: Debug + Send + Sync }

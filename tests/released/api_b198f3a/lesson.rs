//! `games::lesson` as b198f3a released it. This file never changes.

use std::{fmt::Debug, rc::Rc};

use chalkbox::games::{
    lesson::{ChartChoice, Lesson},
    subject::Subject,
    trace::Trace,
};

const _: fn(ChartChoice) -> (&'static str, &'static str) = |same| same;

const _: fn(Lesson) -> &'static str = |value| value.program;
const _: fn(Lesson) -> Vec<ChartChoice> = |value| value.charts;
const _: fn(Lesson) -> &'static str = |value| value.chart;
const _: fn(Lesson) -> Rc<Trace> = |value| value.trace;
const _: fn(Lesson) -> Option<&'static str> = |value| value.note;
const _: fn(Lesson) -> Option<&'static str> = |value| value.code_prefix;
const _: fn(Lesson) -> Option<&'static str> = |value| value.code_note;
const _: fn(Lesson) -> Option<Vec<(&'static str, String)>> = |value| value.parameters;
const _: fn(&Subject, &str) -> Option<Lesson> = Lesson::of;
const _: fn(&Lesson) -> &'static str = Lesson::rules;

implements! { Lesson: Debug + Clone + Eq }

//! What b198f3a added to `games::trace`. This file never changes.

use std::{fmt::Debug, rc::Rc};

use chalkbox::games::trace::{
    Arrow, Chart, Drawing, DrawnArrow, DrawnBox, Label, Shape, Step, Trace,
    player::{Action, Player},
};

use crate::api::Value;

fields! { Label = text: String, x: i32, y: i32, size: usize }

fields! { DrawnBox = name: &'static str, shape: Shape, path: String, label: Label }

fields! { DrawnArrow = line: String, head: String, label: Option<Label> }

fields! { Drawing = boxes: Vec<DrawnBox>, arrows: Vec<DrawnArrow>, left: i32, width: i32, height: i32 }

const _: fn(Arrow) -> bool = Arrow::is_between_charts;

const _: fn(&Chart) -> Vec<Drawing> = Chart::drawings;
const _: fn(&Chart, &str) -> String = Chart::to_svg;
const _: fn(&Chart) -> Vec<Chart> = Chart::parts;
const _: fn(&Chart) -> Vec<&'static str> = Chart::method_starts;
const _: fn(&Chart, &str, &str) -> Option<&'static str> = Chart::way;
const _: fn(&Chart, &str) -> bool = Chart::is_call;

has_variants! {
    Action = Go(usize), Next, Previous, TogglePlay, Tick, SetPredicting(bool), Predict(bool), Follow(Rc<Trace>)
}

const _: fn(Rc<Trace>, usize) -> Player = Player::new;
const _: fn(&mut Player, Action) = Player::act;
const _: fn(&Player) -> &Rc<Trace> = Player::trace;
const _: fn(&Player) -> &Rc<Chart> = Player::chart;
const _: fn(&Player) -> usize = Player::index;
const _: fn(&Player) -> Option<&Step> = Player::step;
const _: fn(&Player) -> bool = Player::is_playing;
const _: fn(&Player) -> bool = Player::is_predicting;
const _: fn(&Player) -> Option<&str> = Player::question;
const _: fn(&Player) -> Option<bool> = Player::was_right;
const _: fn(&Player) -> Option<bool> = Player::decision;
const _: fn(&Player) -> (usize, usize) = Player::score;
const _: fn(&Player) -> usize = Player::steps_to_list;

implements! { Label, DrawnBox, DrawnArrow, Drawing: Value }
implements! { Action, Player: Debug + Clone + Eq }

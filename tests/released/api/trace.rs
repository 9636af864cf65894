//! `games::trace` as first released. This file never changes.

use std::fmt::Debug;

use chalkbox::games::trace::{
    self, Arrow, Chart, CodeLine, Layout, Node, Outline, Picture, Route, Shape, Statement, Step, Trace,
};

use super::Value;

const _: i32 = trace::BOX_HEIGHT;
const _: i32 = trace::BOX_WIDTH;
const _: usize = trace::MAX_STEPS;

fields! { Route = arrow: Arrow, points: Vec<(i32, i32)> }
fields! { Arrow = from: usize, to: usize, label: &'static str }
fields! { CodeLine = depth: usize, text: String, node: Option<&'static str> }
fields! { Node = name: &'static str, shape: Shape, label: String }
variants! { Shape = Terminal, InOut, Process, Decision }
variants! {
    Statement = Terminal(&'static str, &'static str), InOut(&'static str, &'static str), Do(&'static str, &'static str),
    If(&'static str, &'static str, &'static [Statement], &'static [Statement]),
    While(&'static str, &'static str, &'static [Statement])
}
fields! { Picture = caption: &'static str, columns: usize, cells: Vec<String>, marked: Vec<usize> }
fields! { Step = node: &'static str, sentence: String, values: Vec<String>, pictures: Vec<Picture> }

fields! { Layout = boxes: Vec<(i32, i32)>, routes: Vec<Route>, left: i32, width: i32, height: i32 }
const _: fn(&Chart) -> Layout = Layout::of;

fields! { Chart = nodes: Vec<Node>, arrows: Vec<Arrow>, lines: Vec<CodeLine> }
const _: fn(&Chart, &str) -> Option<usize> = Chart::line_of;
const _: fn(&Chart) -> String = Chart::to_mermaid;

fields! { Outline = variables: &'static [&'static str], statements: &'static [Statement] }
const _: fn(&Outline) -> Chart = Outline::chart;

const _: fn(Trace) -> &'static Outline = |value| value.outline;
const _: fn(Trace) -> Vec<Step> = |value| value.steps;
const _: fn(Trace) -> bool = |value| value.is_cut;
const _: fn(Trace) -> bool = |value| value.is_example;
const _: for<'a> fn(&'a Trace, &str) -> Option<&'a str> = Trace::final_value;
const _: fn(&Trace) -> Vec<&'static str> = Trace::headings;
const _: fn(&Trace, &Chart, usize) -> Vec<String> = Trace::row;
const _: fn(&Trace) -> String = Trace::to_tabs;

implements! { Outline, Statement: Debug + Eq + PartialEq + Send + Sync }
implements! { Layout, Route, CodeLine, Node, Picture, Step, Trace: Value }
implements! { Arrow, Shape: Value + Copy }
implements! { Chart: Value + Default }

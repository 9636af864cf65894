//! A chart as paths and text, which the page draws in its own colours and a file has as SVG.

use itertools::Itertools;

use super::{
    layout::{BOX_WIDTH, Layout, Route},
    outline::{Chart, Node, Shape, Way},
};

const LARGEST_TEXT: usize = 15;

/// Text that is centred on `x`, and stands on `y`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    pub x: i32,
    pub y: i32,
    pub size: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DrawnBox {
    pub name: &'static str,
    pub(crate) shape: Shape,
    pub path: String,
    pub label: Label,
}

/// An arrow. Its head is a separate path, because some slide programs drop SVG's markers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DrawnArrow {
    pub line: String,
    pub head: String,
    pub label: Option<Label>,
}

/// The drawing of the main chart, or of one method.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    pub boxes: Vec<DrawnBox>,
    pub arrows: Vec<DrawnArrow>,
    pub left: i32,
    pub width: i32,
    pub height: i32,
}

impl Chart {
    pub fn drawings(&self) -> Vec<Drawing> {
        let drawing = |part: Self| {
            let Layout { boxes, routes, left, width, height } = Layout::of(&part);
            let boxes = part.nodes.iter().zip(boxes).map(|(node, span)| drawn_box(node, span, self.is_call(node.name)));
            Drawing { boxes: boxes.collect(), arrows: routes.iter().map(drawn_arrow).collect(), left, width, height }
        };
        self.parts().into_iter().map(drawing).collect()
    }
}

fn drawn_box(node: &Node, (top, bottom): (i32, i32), is_call: bool) -> DrawnBox {
    let side = BOX_WIDTH / 2;
    let middle = (top + bottom) / 2;
    let height = bottom - top;
    let half = height / 2;
    let inner = side - 8;
    // Each shape has room for a label of a certain width.
    let (path, room) = match node.shape {
        Shape::Process if is_call => {
            (format!("M-{side} {top}H{side}V{bottom}H-{side}zM-{inner} {top}V{bottom}M{inner} {top}V{bottom}"), 205)
        }
        Shape::Process => (format!("M-{side} {top}H{side}V{bottom}H-{side}z"), 218),
        Shape::Decision => (format!("M0 {top} {side} {middle} 0 {bottom}-{side} {middle}z"), 176),
        Shape::InOut => (format!("M{} {top}H{}L{} {bottom}H{}z", 7 - side, side + 7, side - 7, -7 - side), 218),
        Shape::Terminal => {
            (format!("M-70 {top}H70a{half} {half} 0 0 1 0 {height}H-70a{half} {half} 0 0 1 0-{height}z"), 156)
        }
    };
    let size = LARGEST_TEXT.min(100 * room / width_of(&node.label).max(1));
    let label = Label { text: node.label.clone(), x: 0, y: middle + size as i32 / 3, size };
    DrawnBox { name: node.name, shape: node.shape, path, label }
}

/// About how wide a text is in Arial of size 100.
fn width_of(text: &str) -> usize {
    let width = |character: char| match character {
        ' ' | '[' | ']' | '(' | ')' | ',' | ';' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 31,
        'm' | 'w' | 'A'..='Z' => 78,
        _ => 57,
    };
    text.chars().map(width).sum()
}

fn drawn_arrow(Route { arrow, points }: &Route) -> DrawnArrow {
    let corners = points.iter().map(|(x, y)| format!("{x} {y}")).join("L");
    // An arrow comes down into a box, unless it loops back into its left side.
    let head = match points.last().copied().unwrap_or_default() {
        (0, y) => format!("M0 {y}l-4-8h8z"),
        (x, y) => format!("M{x} {y}l-8-4v8z"),
    };
    let (x, y) = match points.first().copied().unwrap_or_default() {
        (0, y) => (-18, y + 13),
        (x, y) => (x + 10 * x.signum(), y - 5),
    };
    let label = match arrow.way {
        Way::Answer(is_yes) => Some(Label { text: if is_yes { "yes" } else { "no" }.into(), x, y, size: 13 }),
        _ => None,
    };
    DrawnArrow { line: format!("M{corners}"), head, label }
}

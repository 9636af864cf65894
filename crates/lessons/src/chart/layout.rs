//! Places a chart's boxes in one column, narrow enough for a phone.
//!
//! Arrows that skip ahead run in lanes on the right, and loops return in lanes on the left, so no line meets a box.

use super::outline::{Arrow, Chart, Shape};

pub const BOX_WIDTH: i32 = 232;
const BOX_HEIGHT: i32 = 32;
const DECISION_HEIGHT: i32 = 54;
const GAP: i32 = 22;
const LANE: i32 = 11;
/// Room beside the boxes for a branch's label.
const MARGIN: i32 = 22;

/// The corners of one arrow. The column's centre is at x = 0.
pub struct Route {
    pub arrow: Arrow,
    pub points: Vec<(i32, i32)>,
}

/// Where everything goes.
pub struct Layout {
    /// The top and bottom of each box.
    pub boxes: Vec<(i32, i32)>,
    pub routes: Vec<Route>,
    pub left: i32,
    pub width: i32,
    pub height: i32,
}

impl Layout {
    /// Lays out one of [`Chart::parts`].
    pub fn of(chart: &Chart) -> Self {
        let mut boxes = Vec::new();
        let mut top = 2;
        for node in &chart.nodes {
            let height = if node.shape == Shape::Decision { DECISION_HEIGHT } else { BOX_HEIGHT };
            boxes.push((top, top + height));
            top += height + GAP;
        }
        let routes: Vec<Route> = chart.arrows.iter().map(|&arrow| route(chart, &boxes, arrow)).collect();
        let xs = || routes.iter().flat_map(|route| &route.points).map(|point| point.0);
        let left = xs().fold(-BOX_WIDTH / 2, i32::min) - 4;
        let right = xs().fold(BOX_WIDTH / 2, i32::max) + 4;
        Self { boxes, routes, left, width: right - left, height: top - GAP + 2 }
    }
}

fn route(chart: &Chart, boxes: &[(i32, i32)], arrow: Arrow) -> Route {
    let middle = |node: usize| (boxes[node].0 + boxes[node].1) / 2;
    let from = middle(arrow.from);
    let to = middle(arrow.to);
    let side = BOX_WIDTH / 2;
    let entry = boxes[arrow.to].0;
    let points = if arrow.to == arrow.from + 1 {
        vec![(0, boxes[arrow.from].1), (0, entry)]
    } else {
        let offset = side + MARGIN + LANE * lane(chart, arrow);
        if is_loop(arrow) {
            vec![(-side, from), (-offset, from), (-offset, to), (-side, to)]
        } else {
            // The arrow enters from above, because a decision's own branch leaves from its side.
            let above = entry - GAP / 2 - 2;
            vec![(side, from), (offset, from), (offset, above), (0, above), (0, entry)]
        }
    };
    Route { arrow, points }
}

fn is_loop(arrow: Arrow) -> bool {
    arrow.to <= arrow.from
}

/// An arrow's lane, counting outwards from 0. Arrows to one box share a lane, outside any arrow that ends at a box they
/// pass, so that lines do not cross.
fn lane(chart: &Chart, arrow: Arrow) -> i32 {
    let same_side = || {
        let in_lanes = chart.arrows.iter().filter(|other| other.to != other.from + 1);
        in_lanes.filter(move |other| is_loop(**other) == is_loop(arrow))
    };
    let sharing = || same_side().filter(|other| other.to == arrow.to).map(|other| other.from);
    let span = sharing().fold(arrow.to, usize::min) + 1..sharing().fold(arrow.to, usize::max);
    same_side().filter(|other| span.contains(&other.to)).map(|&other| lane(chart, other) + 1).max().unwrap_or(0)
}

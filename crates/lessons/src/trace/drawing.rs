//! A chart as paths and text, which the page draws in its own colours and a file has as SVG.

use super::{BOX_WIDTH, Chart, Layout, Node, Route, Shape};

/// The space around the charts in a file, and between them.
const MARGIN: i32 = 16;
const CHARTS_IN_A_ROW: usize = 4;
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
    pub shape: Shape,
    pub path: String,
    pub label: Label,
}

/// Its head is a path of its own, as some slide programs drop SVG's markers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DrawnArrow {
    pub line: String,
    pub head: String,
    pub label: Option<Label>,
}

/// The main chart, or a method's.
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

    /// A file that needs no style sheet, with any methods beside the main chart. It is dark on white in any theme.
    pub fn to_svg(&self, title: &str) -> String {
        let mut width = 0;
        let mut height = MARGIN;
        let mut groups = String::new();
        for row in self.drawings().chunks(CHARTS_IN_A_ROW) {
            let mut left = MARGIN;
            for drawing in row {
                let contents: String =
                    drawing.arrows.iter().map(svg_arrow).chain(drawing.boxes.iter().map(svg_box)).collect();
                groups += &format!("<g transform=\"translate({} {height})\">\n{contents}</g>\n", left - drawing.left);
                left += drawing.width + MARGIN;
            }
            width = width.max(left);
            height += row.iter().map(|drawing| drawing.height).max().unwrap_or(0) + MARGIN;
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Arial, Helvetica, sans-serif\" text-anchor=\"middle\" \
             fill=\"#222\">\n<title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             {groups}</svg>\n",
            escaped(title)
        )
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
    let corners: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
    // An arrow comes down into a box, unless it loops back into its left side.
    let head = match points.last().copied().unwrap_or_default() {
        (0, y) => format!("M0 {y}l-4-8h8z"),
        (x, y) => format!("M{x} {y}l-8-4v8z"),
    };
    let (x, y) = match points.first().copied().unwrap_or_default() {
        (0, y) => (-18, y + 13),
        (x, y) => (x + 10 * x.signum(), y - 5),
    };
    let label = (!arrow.label.is_empty()).then(|| Label { text: arrow.label.into(), x, y, size: 13 });
    DrawnArrow { line: format!("M{}", corners.join("L")), head, label }
}

fn svg_box(DrawnBox { shape, path, label, .. }: &DrawnBox) -> String {
    let fill = match shape {
        Shape::Terminal => "#e2f2e0",
        Shape::InOut => "#e2eefa",
        Shape::Process => "#f6f6f6",
        Shape::Decision => "#fdf2d0",
    };
    format!("<path d=\"{path}\" fill=\"{fill}\" stroke=\"#444\" stroke-width=\"1.3\"/>{}\n", svg_label(label))
}

fn svg_arrow(DrawnArrow { line, head, label }: &DrawnArrow) -> String {
    let label = label.as_ref().map(svg_label).unwrap_or_default();
    format!("<path d=\"{line}\" fill=\"none\" stroke=\"#444\" stroke-width=\"1.3\"/><path d=\"{head}\"/>{label}\n")
}

fn svg_label(Label { text, x, y, size }: &Label) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{}</text>", escaped(text))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

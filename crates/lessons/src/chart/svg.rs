//! A chart as an SVG file.

use super::{
    drawing::{DrawnArrow, DrawnBox, Label},
    outline::{Chart, Shape},
};

/// The space around the charts in a file, and between them.
const MARGIN: i32 = 16;
const CHARTS_IN_A_ROW: usize = 4;

impl Chart {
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
